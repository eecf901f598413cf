//! Turns an analysis into something to learn from: why a move is best, and where a game was lost.

mod advice;
mod gains;
mod grid;
mod judging;
mod mistake;
mod review;
#[cfg(test)]
mod tests;
mod threats;
mod ultimate;

pub(crate) use advice::{Advice, Reason, advise};
pub(crate) use gains::{Gain, first_gain, gains_along, has_free_move_or_capture, line_to_show};
pub(crate) use grid::fork_made;
pub(crate) use judging::{CHECK_NODES, Reviewer, SMALL_DROP};
pub(crate) use mistake::{Branch, Consequence, Mistake};
pub(crate) use review::{Remark, Review, ReviewReply};
pub(crate) use threats::{Danger, danger_of, is_decisive, pressing_threats};

/// How many moves the side to move makes in `plies`: the N of "win in N".
pub(crate) fn own_moves(plies: u8) -> u8 {
    plies.div_ceil(2)
}
