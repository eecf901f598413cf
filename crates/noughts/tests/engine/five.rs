use noughts_testing::NaiveBoard;

use super::*;

fn sample(marks: std::ops::Range<usize>, count: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(3);
    let games = std::iter::repeat_with(move || {
        random_game(Variant::FiveByFive, rng.usize(marks.clone()), &mut rng)
    });
    games.filter(|game| !game.is_over()).take(count)
}

#[test]
fn the_empty_board_is_a_draw_after_any_first_move() {
    let analysis = Bot::new(1).analyse(&game("game=5x5"), 0);
    assert_eq!(analysis.outcomes.len(), 25);
    assert!(analysis.outcomes.iter().all(|&(_, verdict)| verdict == Verdict::Draw));
}

#[test]
fn a_plain_search_agrees_on_late_positions_to_the_ply() {
    let mut bot = Bot::new(1);
    for game in sample(15..25, 200) {
        let naive = NaiveBoard::of(&game);
        let soonest = |side| {
            naive.forces_win(side, 25).then(|| (1..).find(|&plies| naive.forces_win(side, plies)))
        };
        let expected =
            soonest(1).flatten().map(Verdict::Win).or(soonest(-1).flatten().map(Verdict::Loss));
        assert_eq!(bot.analyse(&game, 0).verdict, expected.unwrap_or(Verdict::Draw), "{game:?}");
    }
}

#[test]
fn among_drawing_moves_expert_sets_a_trap() {
    let (mut bot, game) = (Bot::new(1), game("game=5x5&moves=c3-b2"));
    let best = bot.analyse(&game, 0).best;
    let mut losing_replies = |square| {
        let outcomes = bot.analyse(&game.followed_by(&[square]), 0).outcomes;
        outcomes.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Loss(_))).count()
    };
    assert!(losing_replies(best) > losing_replies(square("a1")));
}
