use fastrand::Rng;
use noughts::review::Remark;
use noughts::{Engine, Game, Mark, Outcome, Variant, Verdict};
use noughts_testing::{LOST, NaiveBoard, game, random_game};

use super::played_game;
use crate::{Bot, Review};

fn remark(review: &Review, index: usize) -> Remark {
    review.moments.iter().find(|it| it.index == index).map_or(Remark::Ordinary, |it| it.remark)
}

fn lost_game(variant: Variant, bot: &mut Bot) -> (Game, Mark) {
    loop {
        let game = played_game(variant, bot);
        if let Some(Outcome::Win(winner)) = game.position().outcome() {
            return (game, winner.other());
        }
    }
}

#[test]
fn on_3x3_each_remark_means_what_it_says() {
    let (mut rng, mut bot, mut seen) = (Rng::with_seed(1), Bot::new(1), Vec::new());
    for variant in [[Variant::Classic, Variant::Misere]; 150].concat() {
        let game = random_game(variant, 9, &mut rng);
        let review = bot.review(&game);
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
            let remark = remark(&review, index);
            assert_eq!(Some(remark).filter(|it| it.is_mistake()), size, "{game:?} {index}");
            let others_lose =
                || before.moves().into_iter().all(|it| it == played || before.play(it).value() < 0);
            assert!(match (remark, review.verdict_at(index + 1)) {
                (Remark::Fork, _) => after.has_fork(1),
                (Remark::WinningIdea, Verdict::Loss(plies)) => after.forces_win(1, plies),
                (Remark::OnlyMove, _) => after.value() >= 0 && others_lose(),
                (Remark::WinningIdea | Remark::TakesBoard, _) => false,
                _ => true,
            });
            seen.push(remark);
        }
    }
    use Remark::*;
    assert!(
        [Slip, Mistake, Losing, Fork, OnlyMove, WinningIdea].iter().all(|it| seen.contains(it))
    );
}

#[test]
fn review_follows_who_stood_better() {
    let review = Bot::new(1).review(&game("moves=b2-b1-a1-c3-a2-c2-a3"));
    let leans: Vec<_> = (0..=7).map(|moves| review.lean_for_x(moves)).collect();
    assert_eq!(leans, [0, 0, 100, 100, 100, 100, 100, 100]);
}

#[test]
fn a_story_opens_on_the_deciding_move_and_has_three_mistakes_and_one_good_move_at_most() {
    use Variant::*;
    let (mut bot, mut longest) = (Bot::new(1), 0);
    for variant in [[Classic, Misere, FiveByFive, Vanishing, Ultimate]; 4].concat() {
        let (game, loser) = lost_game(variant, &mut bot);
        let review = bot.review(&game);
        let deciding: Vec<_> = review.moments.iter().filter(|it| it.remark.is_deciding()).collect();
        // Whoever moves second in Vanishing may never have had a chance.
        assert!(deciding.len() == 1 || (variant == Vanishing && deciding.is_empty()), "{game:?}");
        assert!(deciding.iter().all(|it| game.mover(it.index) == loser));
        for player in [None, Some(loser), Some(loser.other())] {
            let story = review.story(&game, player);
            assert!(deciding.iter().all(|&it| *it == story[0]));
            let is_own = |index| player.is_none_or(|it| it == game.mover(index));
            let own: Vec<_> = story.iter().filter(|it| is_own(it.index)).collect();
            let mistakes = own.iter().take_while(|it| it.mistake.is_some()).count();
            assert!(mistakes <= 3 && own.len() <= mistakes + 1, "{story:?}");
            assert!(story.iter().skip(1).all(|it| is_own(it.index)), "{story:?}");
            longest = longest.max(own.len());
        }
        for moment in &review.moments {
            let before = NaiveBoard::of(&game.at(moment.index));
            let played = before.index(game.moves()[moment.index]);
            let loses = |cell| before.play(cell).forces_win(-1, 1);
            assert!(
                match (moment.remark, &moment.mistake) {
                    (Remark::Fork, _) => before.play(played).has_fork(1),
                    (Remark::TakesBoard, _) => before.takes(played, 1),
                    (Remark::OnlyMove, _) if variant == Ultimate =>
                        before.moves().into_iter().all(|it| loses(it) == (it != played)),
                    (Remark::Losing, Some(it)) =>
                        it.better.verdict.chances() >= 40 && it.played.verdict.chances() <= 35,
                    (_, it) =>
                        it.as_ref().is_none_or(|it| !loses(before.index(it.better.square()))),
                },
                "{game:?} {moment:?}"
            );
        }
    }
    assert_eq!(longest, 4);
}

#[test]
fn a_slow_slide_is_named_the_same_whatever_the_engine_did_before() {
    let game = game(
        "game=ultimate&moves=d6-a9-b7-e2-f6-i9-h7-e3-d8-c5-h6-e8-e6-f8-g6-a8-b6-e7-e1-f3-h9-d7-a3-c9-h8-i6-b3-e9-c3",
    );
    let mut bot = Bot::new(1);
    let review = bot.review(&game);
    assert!(review.moments.iter().any(|it| it.remark.is_deciding() && it.index % 2 == 1));
    // The engine remembers its last review, so another comes between.
    bot.review(&game.at(0).followed_by(&game.moves()[..2]));
    assert_eq!(bot.review(&game), review);
}

/// If this fails, the engine judges differently: raise `EDITION`, and then update the file.
/// fastrand shuffles differently with 32 bits, so the wasm's review differs from this one.
#[test]
fn a_review_in_slices_between_other_questions_is_the_one_that_this_edition_gives() {
    let (mut engine, game) = (Engine::new(|| 0.0), game(LOST));
    let mut slices = Vec::new();
    while slices.last().is_none_or(|it: &Review| it.progress.is_some()) {
        let reply = engine.answer(&format!("{LOST}&review=true&ms=0"));
        slices.push(Review::read(&reply, &game).unwrap());
        engine.answer("game=ultimate&moves=f6-g9&top=3&nodes=3000");
    }
    let review = slices.pop().unwrap();
    assert!(slices.is_sorted_by_key(|it| it.progress) && slices.len() > game.cursor());
    assert_eq!(review.text, include_str!("review.txt").trim_end());

    // The first card comes well before the rest, and is the finished review's.
    let first_card = review.story(&game, None).into_iter().take(1).collect::<Vec<_>>();
    let waited = slices.iter().take_while(|it| it.moments.is_empty()).count();
    assert!(waited + 10 < slices.len(), "{waited} of {}", slices.len());
    assert!(slices[waited..].iter().all(|it| it.moments == first_card));
}
