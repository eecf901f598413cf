//! Answers that take less than a frame, and need no [`Engine`](crate::Engine) or its memory.

use super::levels::{self, needs_engine};
use super::solver::Solver;
use super::{Analysis, three};
use crate::game::Strength;
use crate::rules::{Position, Square};

pub use super::fallback::shallow_search;
pub use super::three::GameCount;

/// A move at this strength. `None` if the game is over, or if the strength needs the engine.
/// `roll(n)` should give a random number below `n`.
pub fn choose(
    strength: Strength,
    position: &Position,
    roll: impl FnOnce(usize) -> usize,
) -> Option<Square> {
    if needs_engine(strength, position.variant()) {
        return None;
    }
    levels::choose(strength, position, Solver::at_once(position.variant()), roll)
}

/// The best move, and the outcome of every move. `None` unless this is an unfinished game of
/// Classic or Misère.
pub fn solve(position: &Position) -> Option<Analysis> {
    Solver::at_once(position.variant())?.solve(&position.judged_afresh())
}

/// Like [`solve`], with the `count` best moves in [`Analysis::top`].
pub fn rank(position: &Position, count: usize) -> Option<Analysis> {
    Solver::at_once(position.variant())?.rank(&position.judged_afresh(), count)
}

/// Counts every way of playing on to the end. `None` unless the game is Classic or Misère.
pub fn count_games(position: &Position) -> Option<GameCount> {
    position.variant().is_solved_at_once().then(|| three::count_games(position))
}
