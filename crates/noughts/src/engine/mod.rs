//! Choosing a move: five levels, a solver for each game but Ultimate, and a search.

mod fallback;
mod five;
mod ladder;
mod levels;
mod lookahead;
mod options;
mod player;
mod protocol;
pub mod quick;
pub mod review;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod three;
mod vanishing;
mod verdict;

pub use options::{Limit, SearchOptions};
pub use player::{Choice, Engine};
pub use verdict::{Analysis, Continuation, Verdict};
