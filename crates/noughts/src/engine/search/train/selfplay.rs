//! Games of the search against itself, as positions to learn from.

use fastrand::Rng;

use super::super::bitboards::Bitboards;
use super::super::{Budget, SearchMode, Searcher};
use crate::engine::verdict::{FORCED, SCORE_PER_OUTPUT};
use crate::rules::{Mark, Position, Variant};

/// How much of a position's target comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.7;
const MOST_RANDOM_OPENING_MOVES: usize = 10;
/// One later move in this many is random too, so that lopsided positions are seen.
const SLIP_ODDS: u32 = 25;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) boards: Bitboards,
    /// The expected result for the mover, from -1 to 1.
    pub(super) target: f32,
}

pub(super) fn play(games: usize, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut rng = Rng::with_seed(seed);
    let mut searcher = Searcher::new();
    (0..games).flat_map(|_| play_one(&mut searcher, nodes, &mut rng)).collect()
}

fn play_one(searcher: &mut Searcher, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let opening = rng.usize(1..=MOST_RANDOM_OPENING_MOVES);
    let mut position = Position::new(Variant::Ultimate, Mark::X);
    let (mut samples, mut trusted) = (Vec::new(), Vec::new());
    while let (None, Some(ultimate)) = (position.outcome(), position.ultimate())
        && let Some(result) =
            searcher.search(&position, Budget::Nodes(nodes), SearchMode::FULL_STRENGTH, rng)
    {
        let is_random = samples.len() < opening || rng.u32(..SLIP_ODDS) == 0;
        samples.push(Sample {
            boards: Bitboards::of(ultimate, position.turn()),
            target: (result.score as f32 / SCORE_PER_OUTPUT as f32).tanh(),
        });
        // What follows a random move says nothing of the position, and a proof needs no hindsight.
        trusted.push(!is_random && !result.exact && result.score.abs() < FORCED);
        let mut options: Vec<_> = position.successors().collect();
        options.retain(|(square, _)| is_random || *square == result.best);
        position = options.swap_remove(rng.usize(..options.len())).1;
    }
    for index in (0..samples.len() - 1).rev().filter(|&index| trusted[index]) {
        let later = -samples[index + 1].target;
        samples[index].target += HINDSIGHT * (later - samples[index].target);
    }
    samples
}
