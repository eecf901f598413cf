//! How far the player has come, on the Ladder and in Learn.

mod attempt;
pub(crate) mod ladder;
mod learning;

pub(crate) use attempt::{Attempt, Bookmark, FirstTry, Task, TaskResult};
pub(crate) use learning::{Learning, add_mistakes};
