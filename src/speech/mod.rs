//! The state in words: the status line, the names of things, and the coach's explanations.

mod board;
mod coach;
mod names;
mod status;
#[cfg(test)]
mod tests;

pub(crate) use board::{matrix_rows, read_out};
pub(crate) use coach::{cost, course, outcome, threat};
pub(crate) use names::{level, notice, place, shelved_game, variant};
pub(crate) use status::{Status, status};
