//! What the page makes of the engine's answers: why a move is best, where a game was lost, and
//! whether a move solves an exercise. It is a part of Noughts, and no interface for other programs.

mod advice;
mod bot;
mod drawing;
mod exercise;
mod fault;
mod gains;
mod grid;
mod moment;
mod query;
mod review;
#[cfg(test)]
mod tests;
mod threats;
mod tree;
mod ultimate;

pub use advice::{Advice, Reason, advise};
pub use bot::Bot;
pub use drawing::Drawing;
pub use exercise::{
    BoardGoal, Exercise, ExerciseRun, Goal, Miss, Phase, PuzzleSpec, canonical_key, final_verdict,
};
pub use fault::Fault;
pub use gains::{Gain, TimedGain, blocks_board, first_gain, gains_along, line_to_show, makes_two};
pub use moment::{Branch, Mistake, Moment};
pub use query::{Query, answer_in_page, read_answer, solve_in_page, write_request};
pub use review::Review;
pub use threats::{Danger, danger_of, is_decisive, pressing_threats};
pub use tree::{SymmetryClass, Tree};

/// How many moves the side to move makes in `plies`: the N of "win in N".
pub fn own_moves(plies: u8) -> u8 {
    plies.div_ceil(2)
}
