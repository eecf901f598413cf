//! Lessons and puzzles: positions with a goal, and one checker for them all.

mod board_goal;
#[cfg(any(test, feature = "tools"))]
mod canonical_key;
mod content;
mod day;
mod goal;
mod lessons;
mod own_mistake;
mod puzzles;
mod rating;
mod route;
mod run;
mod set;
mod spec;
#[cfg(test)]
mod tests;

pub(crate) use board_goal::BoardGoal;
pub(crate) use content::LearnContent;
pub(crate) use day::Day;
pub(crate) use goal::{Exercise, Goal, Miss};
pub(crate) use lessons::{FIRST_ULTIMATE_LESSON, Lesson};
pub(crate) use own_mistake::{MistakeId, OwnMistake};
pub(crate) use puzzles::{Book, Puzzle, PuzzleNumber};
pub(crate) use rating::{Difficulty, Rating};
pub(crate) use route::{LearnRoute, LearnRouteError, PuzzlePool};
pub(crate) use run::{ExerciseRun, Phase};
pub(crate) use set::{PuzzleSet, SetId, SetPage};
pub(crate) use spec::PuzzleSpec;
#[cfg(feature = "tools")]
pub(crate) use {canonical_key::canonical_key, goal::final_verdict};
