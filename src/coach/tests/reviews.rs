use fastrand::Rng;

use super::played_game;
use crate::coach::{Cost, Praise, Remark, Review, Reviewer};
use crate::computer::{Analysis, Verdict};
use crate::engine::Player;
use crate::game::Game;
use crate::rules::{Outcome, Variant};
use crate::testing::plain::Plain;
use crate::testing::{game, random_game};

fn review_of(game: &Game) -> Review {
    Reviewer::run(game, &mut Player::new(1))
}

#[test]
fn on_3x3_each_remark_means_what_it_says() {
    let (mut rng, mut player, mut praises) = (Rng::with_seed(1), Player::new(1), Vec::new());
    for variant in [[Variant::Classic, Variant::Misere]; 150].concat() {
        let game = random_game(variant, 9, &mut rng);
        let review = Reviewer::run(&game, &mut player);
        for index in 0..game.cursor() {
            let before = Plain::of(&game.at(index));
            let played = before.index(game.moves()[index]);
            let after = before.play(played);
            let expected = match (before.value(), after.value()) {
                (1, 0 | -1) => Some(Cost::Win),
                (0, -1) => Some(Cost::Draw),
                (-1, _) if after.forces_win(-1, 1) && !before.forces_win(-1, 2) => Some(Cost::Time),
                _ => None,
            };
            assert_eq!(
                review.mistake(index).map(|mistake| mistake.cost),
                expected,
                "{game:?} {index}"
            );
            assert_eq!(
                *review.remark(index) == Remark::AlreadyLost,
                before.value() < 0 && expected.is_none()
            );
            let &Remark::Praise(praise) = review.remark(index) else { continue };
            let others_lose =
                || before.moves().into_iter().all(|it| it == played || before.play(it).value() < 0);
            assert!(match praise {
                Praise::Fork => after.has_fork(1),
                Praise::WinningIdea(moves) => after.forces_win(1, 2 * moves - 1),
                Praise::OnlyMove => after.value() >= 0 && others_lose(),
            });
            praises.push(praise);
        }
    }
    assert!(
        [Praise::Fork, Praise::OnlyMove, Praise::WinningIdea(3)]
            .iter()
            .all(|it| praises.contains(it))
    );
}

#[test]
fn review_follows_who_stood_better() {
    let review = review_of(&game("moves=b2-b1-a1-c3-a2-c2-a3"));
    assert_eq!((review.mistakes().collect::<Vec<_>>(), review.turning_point), (vec![1], Some(1)));
    let leans: Vec<_> = (0..=7).map(|moves| review.lean_for_x(moves)).collect();
    assert_eq!(leans, [0, 0, 100, 100, 100, 100, 100, 100]);
}

#[test]
fn a_fall_from_an_estimate_is_never_called_proven() {
    let mut reviewer = Reviewer::new(game("game=5x5&moves=a1-a5-b1-b5-c1-e3-d1"));
    while let Some((game, _)) = reviewer.pending() {
        let win = game.position().winning_moves().next();
        let guess =
            Analysis::of_move(game.position().legal_moves().next().unwrap(), Verdict::Estimate(0));
        reviewer.take(win.map_or(guess, |square| Analysis::of_move(square, Verdict::Win(1))));
    }
    let review = Review::new(&reviewer);
    assert_eq!(
        [4, 5, 6].map(|index| review.mistake(index).map(|it| it.cost)),
        [None, Some(Cost::Unproven), None]
    );
    assert!(review.turning_point == Some(5) && !review.is_proven(5));
}

#[test]
fn a_lost_game_has_one_to_three_mistakes_by_the_loser_and_its_remarks_are_true() {
    let mut player = Player::new(1);
    for variant in [Variant::FiveByFive, Variant::FiveByFive, Variant::Ultimate, Variant::Ultimate]
    {
        let (game, winner) = loop {
            let game = played_game(variant, &mut player);
            if let Some(Outcome::Win(winner)) = game.position().outcome() {
                break (game, winner);
            }
        };
        let review = Reviewer::run(&game, &mut player);
        let named = review.mistakes().filter(|&it| game.mover(it) != winner).count();
        assert!(named >= 1 && (named <= 3 || variant.is_solved()), "{game:?}");
        assert!(review.turning_point.is_some_and(|it| game.mover(it) != winner));
        for index in 0..game.cursor() {
            let before = Plain::of(&game.at(index));
            let played = before.index(game.moves()[index]);
            let loses = |cell| before.play(cell).forces_win(-1, 1);
            assert!(
                match review.remark(index) {
                    Remark::Praise(Praise::Fork) => before.play(played).has_fork(1),
                    Remark::Praise(Praise::OnlyMove) if !variant.is_solved() =>
                        before.moves().into_iter().all(|it| loses(it) == (it != played)),
                    Remark::Mistake(mistake) => {
                        mistake.line[0] == game.moves()[index]
                            && !loses(before.index(mistake.better.analysis.best))
                    }
                    _ => true,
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
    let mut player = Player::new(1);
    let review = Reviewer::run(&game, &mut player);
    assert!(review.mistakes().any(|index| index % 2 == 1));
    assert_eq!(Reviewer::run(&game, &mut player), review);
    // Any other kind of mistake says that the game was lost already.
    for index in review.mistakes().filter(|&it| review.mistake(it).unwrap().cost != Cost::Time) {
        let better = review.mistake(index).unwrap().better.analysis.best;
        let reply = player.analyse(&game.at(index).followed_by(&[better]), 1_000_000);
        assert!(!matches!(reply.verdict, Verdict::Win(_)), "{index}");
    }
}
