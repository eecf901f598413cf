//! What the tree says of best play.

use noughts::{Mark, Verdict};
use noughts_coach::Tree;

use crate::words::t;

/// How the position stands, and how that follows from the moves in the list.
pub(crate) fn best_play(tree: &Tree, mark: Mark) -> String {
    match tree.lean() {
        None => t!("refused.end-of-moves"),
        Some(0) => t!("tree.why.draw"),
        Some(1..) => t!("tree.why.win", mark),
        Some(_) => t!("tree.why.loss", mark),
    }
}

/// Who wins after a move with best play. `verdict` is for `mover`.
pub(crate) fn move_result(verdict: Verdict, mover: Mark) -> String {
    match verdict.lean() {
        0 => t!("outcome.draw"),
        lean => t!("tree.wins", mark = if lean > 0 { mover } else { mover.other() }),
    }
}
