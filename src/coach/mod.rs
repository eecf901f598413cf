//! Turns an analysis into something to learn from: why a move is best, and where a game was lost.

mod advice;
mod review;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use advice::{Advice, Reason, advise};
pub(crate) use review::{Cost, Review};
pub(crate) use threats::pressing_threats;

/// How many moves the side to move makes in `plies`: the N of "win in N".
pub(crate) fn own_moves(plies: u8) -> u8 {
    plies.div_ceil(2)
}
