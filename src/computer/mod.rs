//! Choosing a move: five levels, a solver for each game but Ultimate, and a search.

mod client;
mod fallback;
mod finder;
mod five;
mod ladder;
mod levels;
mod lookahead;
mod protocol;
mod search;
mod solver;
#[cfg(test)]
pub(crate) mod tests;
mod three;
mod tree;
mod vanishing;
mod verdict;

#[cfg(feature = "tools")]
pub(crate) use five::make_table;
#[cfg(feature = "train")]
pub use search::train::train;
#[cfg(test)]
pub(crate) use solver::Solver;
pub(crate) use {
    client::{Query, answer_in_page, read_answer, solve_in_page, write_request},
    fallback::shallow_search,
    finder::MoveFinder,
    protocol::Request,
    tree::{GameCount, SymmetryClass, Tree},
    verdict::{Analysis, Continuation, Verdict},
};
