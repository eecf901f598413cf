//! Choosing a move: four levels, an exact solver for 3x3, and a search for the larger games.

mod engine;
mod levels;
mod lookahead;
mod protocol;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod verdict;

pub use engine::Engine;
pub(crate) use levels::{choose, needs_search};
pub(crate) use lookahead::glance;
pub(crate) use protocol::{read_reply, write_request};
#[cfg(feature = "train")]
pub use search::train::train;
pub(crate) use solver::{solve, verdict_of_move};
pub(crate) use verdict::{Analysis, Verdict};
