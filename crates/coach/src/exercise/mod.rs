//! Positions with a goal, and the one checker of moves for lessons, puzzles and mistakes.

mod board_goal;
mod canonical_key;
mod drawing;
mod goal;
mod run;
mod spec;

pub use board_goal::BoardGoal;
pub use canonical_key::canonical_key;
pub use goal::{Exercise, Goal, Miss, final_verdict};
pub use run::{ExerciseRun, Phase};
pub use spec::PuzzleSpec;
