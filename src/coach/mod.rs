//! Turns an analysis into something to learn from: why a move is best, and where a game was lost.

mod advice;
mod grid;
mod praise;
mod review;
mod reviewer;
#[cfg(test)]
mod tests;
mod threats;
mod ultimate;

pub(crate) use advice::{Advice, Reason, advise};
pub(crate) use grid::fork_made;
pub(crate) use praise::Praise;
pub(crate) use review::{Cost, Mistake, Remark, Review};
#[cfg(feature = "tools")]
pub(crate) use reviewer::CHECK_NODES;
pub(crate) use reviewer::Reviewer;
pub(crate) use threats::{Danger, danger_of, is_decisive, pressing_threats};

/// How many moves the side to move makes in `plies`: the N of "win in N".
pub(crate) fn own_moves(plies: u8) -> u8 {
    plies.div_ceil(2)
}
