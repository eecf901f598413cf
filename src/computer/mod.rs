//! Choosing a move: five levels, a solver for each game but Ultimate, and a search.

#[cfg(feature = "page")]
mod client;
mod engine;
#[cfg(feature = "page")]
mod fallback;
mod five;
mod ladder;
mod levels;
mod lookahead;
#[cfg(any(test, feature = "tools"))]
mod player;
mod protocol;
mod search;
mod solver;
#[cfg(test)]
pub(crate) mod tests;
mod three;
mod vanishing;
mod verdict;

pub use engine::Engine;
#[cfg(feature = "tools")]
pub(crate) use five::make_table;
#[cfg(any(test, feature = "tools"))]
pub(crate) use player::Player;
#[cfg(feature = "train")]
pub use search::train::train;
#[cfg(feature = "page")]
pub(crate) use {
    client::{Query, answer_in_page, read_answer, write_request},
    fallback::shallow_search,
    solver::Solver,
    verdict::{Analysis, Verdict},
};
