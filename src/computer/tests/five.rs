use super::*;
use crate::computer::search::{Budget, SearchMode, Searcher};
use crate::testing::naive::NaiveBoard;

fn sample(marks: std::ops::Range<usize>, count: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(3);
    let games = std::iter::repeat_with(move || {
        random_game(Variant::FiveByFive, rng.usize(marks.clone()), &mut rng)
    });
    games.filter(|game| !game.is_over()).take(count)
}

fn verdict_of(game: &Game) -> Verdict {
    Verdict::from_score(crate::computer::five::score(game.position()), true)
}

#[test]
fn the_empty_board_is_a_draw_after_any_first_move() {
    let analysis = solve(game("game=5x5").position()).unwrap();
    assert_eq!(analysis.outcomes.len(), 25);
    assert!(analysis.outcomes.iter().all(|&(_, verdict)| verdict == Verdict::Draw));
}

#[test]
fn a_plain_search_agrees_on_late_positions_to_the_ply() {
    for game in sample(15..25, 200) {
        let naive = NaiveBoard::of(&game);
        let soonest = |side| {
            naive.forces_win(side, 25).then(|| (1..).find(|&plies| naive.forces_win(side, plies)))
        };
        let expected =
            soonest(1).flatten().map(Verdict::Win).or(soonest(-1).flatten().map(Verdict::Loss));
        assert_eq!(verdict_of(&game), expected.unwrap_or(Verdict::Draw), "{game:?}");
    }
}

/// The Ladder's search knows nothing of pairings, and finishes far earlier than the plain one.
#[test]
fn a_full_width_search_agrees_wherever_it_finishes() {
    let (mut searcher, mut rng, mut finished) = (Searcher::new(), Rng::with_seed(1), [0; 3]);
    for game in sample(5..15, 300) {
        let result = searcher
            .search(game.position(), Budget::Nodes(400_000), SearchMode::Prove, &mut rng)
            .unwrap();
        if result.verdict().is_proven() {
            assert_eq!(verdict_of(&game), result.verdict(), "{game:?}");
            finished[(result.verdict().lean() / 100 + 1) as usize] += 1;
        }
    }
    assert!(finished.iter().all(|&count| count >= 20), "{finished:?}");
}

#[test]
fn every_verdict_is_that_of_the_best_move_and_its_line_bears_it_out() {
    for game in sample(0..25, 200) {
        let Analysis { verdict, line, .. } = solve(game.position()).unwrap();
        assert_eq!(verdict, verdict_of(&game), "{game:?}");
        if let Verdict::Win(plies) | Verdict::Loss(plies) = verdict {
            assert!(
                line.len() == usize::from(plies) && game.followed_by(&line).is_over(),
                "{game:?}"
            );
        }
    }
}

#[test]
fn among_drawing_moves_expert_sets_a_trap() {
    let position = game("game=5x5&moves=c3-b2").position().clone();
    let losing_replies = |square| {
        let outcomes = solve(&position.play(square).unwrap()).unwrap().outcomes;
        outcomes.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Loss(_))).count()
    };
    assert!(losing_replies(solve(&position).unwrap().best) > losing_replies(square("a1")));
}
