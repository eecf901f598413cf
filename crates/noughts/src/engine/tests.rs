//! The tests that need the engine's private parts. The rest are in `tests/engine/`.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use fastrand::Rng;

use super::review::{Annotations, Reviewer};
use super::search::{Budget, SearchMode, Searcher};
use super::solver::Solver;
use super::*;
use crate::game::Game;
use crate::notation::{Fields, Writer};
use crate::rules::{Mark, Position, Square, Variant};

fn game(fields: &str) -> Game {
    Fields(fields).game().unwrap()
}

fn square(text: &str) -> Square {
    Square::parse(text).unwrap()
}

/// Unfinished games of random moves, each with a length within `lengths`.
pub(super) fn random_games(
    variant: Variant,
    lengths: Range<usize>,
    seed: u64,
) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(seed);
    let random_game = move || {
        let length = rng.usize(lengths.clone());
        let empty = Game::new(variant, rng.choice(Mark::BOTH)?);
        (0..length).try_fold(empty, |game, _| {
            let square = rng.choice(Vec::from_iter(game.position().legal_moves()))?;
            Some(game.followed_by(&[square]))
        })
    };
    std::iter::repeat_with(random_game).flatten().filter(|game| !game.is_over())
}

fn five_verdict(game: &Game) -> Verdict {
    Verdict::from_score(five::score(game.position()), true)
}

#[test]
fn replies_round_trip_and_unsound_ones_are_refused() {
    let game = game("moves=b2");
    for verdict in [Verdict::Win(3), Verdict::Draw, Verdict::Loss(40), Verdict::Estimate(-99)] {
        let (analysis, mut reply) = (
            Analysis {
                line: vec![square("a1"), square("c3")],
                outcomes: vec![
                    (square("a1"), Verdict::Win(3)),
                    (square("b1"), Verdict::Draw),
                    (square("c1"), Verdict::Loss(2)),
                ],
                top: vec![Continuation { verdict, line: vec![square("c1"), square("a3")] }],
                ..Analysis::of_move(square("a1"), verdict)
            },
            Default::default(),
        );
        protocol::write_analysis(&mut reply, &analysis);
        assert_eq!(Analysis::read(&reply.finish(), game.position()), Some(analysis));
    }
    for reply in [
        "",
        "error=no",
        "line=b2&verdict=draw",
        "line=z9&verdict=draw",
        "line=a1&verdict=win",
        "line=a1-a1&verdict=draw",
    ] {
        assert_eq!(Analysis::read(reply, game.position()), None, "{reply}");
    }
}

#[test]
fn expert_wins_soonest_and_loses_latest() {
    for variant in [Variant::Classic, Variant::Misere] {
        let (mut seen, mut pending) = (HashSet::new(), vec![Position::new(variant, Mark::X)]);
        while let Some(position) = pending.pop() {
            if seen.insert(Mark::BOTH.map(|mark| position.deciding_grid().bits(mark))) {
                let (quickest, _) = lookahead::best_moves(&position, 9, lookahead::boards_won);
                let expert = Solver::of(variant).unwrap().best_moves(&position);
                assert!(expert.iter().all(|at| quickest.contains(at)));
                pending.extend(position.successors().map(|(_, next)| next));
            }
        }
        assert_eq!(seen.len(), 5478);
    }
}

/// The Ladder's search knows nothing of pairings, and finishes far earlier than the plain one.
#[test]
fn a_full_width_search_agrees_wherever_it_finishes() {
    let (mut searcher, mut rng, mut finished) = (Searcher::new(), Rng::with_seed(1), [0; 3]);
    for game in random_games(Variant::FiveByFive, 5..15, 3).take(300) {
        let result = searcher
            .search(game.position(), Budget::Nodes(400_000), SearchMode::Prove, &mut rng)
            .unwrap();
        if result.verdict().is_proven() {
            assert_eq!(five_verdict(&game), result.verdict(), "{game:?}");
            finished[(result.verdict().lean() / 100 + 1) as usize] += 1;
        }
    }
    assert!(finished.iter().all(|&count| count >= 20), "{finished:?}");
}

#[test]
fn every_verdict_is_that_of_the_best_move_and_its_line_bears_it_out() {
    for game in random_games(Variant::FiveByFive, 0..25, 3).take(200) {
        let Analysis { verdict, line, .. } =
            Solver::of(game.variant()).unwrap().solve(game.position()).unwrap();
        assert_eq!(verdict, five_verdict(&game), "{game:?}");
        if let Verdict::Win(plies) | Verdict::Loss(plies) = verdict {
            assert!(
                line.len() == usize::from(plies) && game.followed_by(&line).is_over(),
                "{game:?}"
            );
        }
    }
}

#[test]
fn it_has_the_known_states() {
    let (mut seen, mut pending) =
        (HashSet::new(), VecDeque::from([Position::new(Variant::Vanishing, Mark::X)]));
    let (mut finals, mut drawn, mut longest) = (0, 0, 0);
    while let Some(position) = pending.pop_front() {
        let marks = Mark::BOTH.map(|mark| position.vanishing().unwrap().squares(mark));
        if !seen.insert((marks, position.turn())) {
            continue;
        }
        match vanishing::score(&position) {
            _ if position.outcome().is_some() => finals += 1,
            0 => drawn += 1,
            score => longest = longest.max(verdict::WIN - score.abs()),
        }
        pending.extend(position.successors().map(|(_, next)| next));
    }
    assert_eq!((seen.len(), finals, drawn, longest), (128_170, 12_096, 13_193, 17));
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
    let mut reply = Writer::default();
    reviewer.report(&mut reply);
    let review = Annotations::read(&reply.finish(), &reviewer.game).unwrap();
    assert_eq!([4, 5, 6].map(|index| review.remarks[index].is_mistake()), [false, true, false]);
    assert!(review.remarks[5].is_deciding() && !review.verdicts[5].is_proven());
}
