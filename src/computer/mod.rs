//! Choosing a move: four levels, an exact solver for 3x3, and a search for the larger games.

#[cfg(feature = "page")]
mod client;
mod engine;
#[cfg(feature = "page")]
mod fallback;
mod levels;
mod lookahead;
mod protocol;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod verdict;

pub use engine::Engine;
#[cfg(feature = "train")]
pub use search::train::train;
#[cfg(feature = "page")]
pub(crate) use {
    client::{read_reply, write_request},
    fallback::shallow_search,
    levels::{choose, needs_search},
    solver::{solve, verdict_of_move},
    verdict::{Analysis, Verdict},
};
