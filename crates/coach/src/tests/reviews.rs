use fastrand::Rng;
use noughts::{ByMark, Engine, Outcome, Remark, Variant, Verdict};
use noughts_testing::{LOST, NaiveBoard, game, random_game};

use super::played_game;
use crate::{Bot, ReviewReply};

#[test]
fn on_3x3_each_remark_means_what_it_says() {
    let (mut rng, mut bot, mut seen) = (Rng::with_seed(1), Bot::new(1), Vec::new());
    for variant in [[Variant::Classic, Variant::Misere]; 150].concat() {
        let game = random_game(variant, 9, &mut rng);
        let (review, mut best_moves) = (bot.review(&game), ByMark::<usize>::default());
        for index in 0..game.cursor() {
            let before = NaiveBoard::of(&game.at(index));
            let played = before.index(game.moves()[index]);
            let after = before.play(played);
            let stays_lost = (index + 1..=game.cursor()).all(|it| {
                NaiveBoard::of(&game.at(it)).value() == if (it - index) % 2 == 0 { -1 } else { 1 }
            });
            let is_hasty = after.forces_win(-1, 1) && !before.forces_win(-1, 2);
            let size = match (before.value(), after.value()) {
                (1 | 0, -1) if stays_lost => Some(Remark::Losing),
                (1, 0 | -1) | (0, -1) => Some(Remark::Mistake),
                (-1, _) if is_hasty => Some(Remark::Slip),
                _ => None,
            };
            let remark = review.remark(index);
            assert_eq!(review.mistake(index).map(|_| remark), size, "{game:?} {index}");
            assert_eq!(remark == Remark::AlreadyLost, before.value() < 0 && size.is_none());
            assert_eq!(remark == Remark::Won, after.forces_win(1, 0));
            let others_lose =
                || before.moves().into_iter().all(|it| it == played || before.play(it).value() < 0);
            assert!(match (remark, review.verdict_at(index + 1)) {
                (Remark::Fork, _) => after.has_fork(1),
                (Remark::WinningIdea, Verdict::Loss(plies)) => after.forces_win(1, plies),
                (Remark::OnlyMove, _) => after.value() >= 0 && others_lose(),
                (Remark::WinningIdea | Remark::Slide | Remark::Suspect, _) => false,
                _ => true,
            });
            // A best move wins as soon, or loses as late, as any.
            let is_best = (1..=9).all(|plies| {
                [1, -1].map(|it| before.forces_win(it, plies))
                    == [1, -1].map(|it| after.forces_win(it, plies - 1))
            });
            best_moves[game.mover(index)] += usize::from(is_best);
            seen.push(remark);
        }
        assert_eq!(review.best_moves, best_moves, "{game:?}");
    }
    use Remark::*;
    assert!(
        [Slip, Mistake, Losing, Fork, OnlyMove, WinningIdea, Won]
            .iter()
            .all(|it| seen.contains(it))
    );
}

#[test]
fn review_follows_who_stood_better() {
    let review = Bot::new(1).review(&game("moves=b2-b1-a1-c3-a2-c2-a3"));
    assert_eq!((review.mistakes.len(), review.turning_point), (1, Some(1)));
    let leans: Vec<_> = (0..=7).map(|moves| review.lean_for_x(moves)).collect();
    assert_eq!(leans, [0, 0, 100, 100, 100, 100, 100, 100]);
}

#[test]
fn a_lost_game_has_one_to_four_mistakes_by_the_loser_and_its_remarks_are_true() {
    let mut bot = Bot::new(1);
    for variant in [Variant::FiveByFive, Variant::FiveByFive, Variant::Ultimate, Variant::Ultimate]
    {
        let (game, winner) = loop {
            let game = played_game(variant, &mut bot);
            if let Some(Outcome::Win(winner)) = game.position().outcome() {
                break (game, winner);
            }
        };
        let review = bot.review(&game);
        let named = review.mistakes.iter().filter(|it| game.mover(it.index) != winner).count();
        assert!(named >= 1 && (named <= 4 || variant.is_solved()), "{game:?}");
        assert!(review.turning_point.is_some_and(|it| game.mover(it) != winner));
        let losing: Vec<_> =
            (0..game.cursor()).filter(|&it| review.remark(it) == Remark::Losing).collect();
        assert!(
            losing.len() <= 1
                && losing
                    .iter()
                    .all(|&it| game.mover(it) != winner && Some(it) <= review.turning_point)
        );
        assert!(
            review.is_key_move(review.turning_point.unwrap())
                && review.remark(game.cursor() - 1) == Remark::Won
        );
        for index in 0..game.cursor() {
            let before = NaiveBoard::of(&game.at(index));
            let played = before.index(game.moves()[index]);
            let loses = |cell| before.play(cell).forces_win(-1, 1);
            assert!(
                match review.remark(index) {
                    Remark::Fork => before.play(played).has_fork(1),
                    Remark::OnlyMove if !variant.is_solved() =>
                        before.moves().into_iter().all(|it| loses(it) == (it != played)),
                    _ => review
                        .mistake(index)
                        .is_none_or(|it| !loses(before.index(it.better.square()))),
                },
                "{game:?} {index}"
            );
        }
    }
}

#[test]
fn a_slow_slide_is_named_the_same_whatever_the_engine_did_before() {
    let game = game(
        "game=ultimate&moves=d6-a9-b7-e2-f6-i9-h7-e3-d8-c5-h6-e8-e6-f8-g6-a8-b6-e7-e1-f3-h9-d7-a3-c9-h8-i6-b3-e9-c3",
    );
    let mut bot = Bot::new(1);
    let review = bot.review(&game);
    assert!(review.mistakes.iter().any(|it| it.index % 2 == 1));
    // Any other kind of mistake says that the game was lost already.
    for mistake in
        review.mistakes.iter().filter(|it| !matches!(it.better.verdict, Verdict::Loss(_)))
    {
        let after = game.at(mistake.index).followed_by(&[mistake.better.square()]);
        assert!(!matches!(bot.analyse(&after, 1_000_000).verdict, Verdict::Win(_)));
    }
    // The engine remembers its last review, so another comes between.
    bot.review(&game.at(0).followed_by(&game.moves()[..2]));
    assert_eq!(bot.review(&game), review);
}

/// If this fails, the engine judges differently: raise `EDITION`, and then update the file.
/// fastrand shuffles differently with 32 bits, so the wasm's review differs from this one.
#[test]
fn a_review_in_slices_between_other_questions_is_the_one_that_this_edition_gives() {
    let (mut engine, game) = (Engine::new(|| 0.0), game(LOST));
    let (mut slices, mut percent) = (0, 0);
    let review = loop {
        match ReviewReply::read(&engine.answer(&format!("{LOST}&review=true&ms=0")), &game).unwrap()
        {
            ReviewReply::Progress(done) => assert!(std::mem::replace(&mut percent, done) <= done),
            ReviewReply::Finished(review) => break review,
        }
        engine.answer("game=ultimate&moves=f6-g9&top=3&nodes=3000");
        slices += 1;
    };
    assert!(slices > game.cursor());
    assert_eq!(review.text, include_str!("review.txt").trim_end());
}
