//! Lessons and puzzles: positions with a goal, and one checker for them all.

mod board_goal;
mod day;
mod goal;
mod lessons;
#[cfg(any(test, feature = "tools"))]
mod likeness;
mod own_mistake;
mod problem;
mod puzzles;
mod rating;
mod route;
mod run;
mod set;
mod syllabus;
#[cfg(test)]
mod tests;

pub(crate) use board_goal::BoardGoal;
pub(crate) use day::Day;
pub(crate) use goal::{Exercise, Goal, Miss};
pub(crate) use lessons::{FIRST_ULTIMATE_LESSON, Lesson};
pub(crate) use own_mistake::{MistakeId, OwnMistake};
pub(crate) use problem::Problem;
pub(crate) use puzzles::{Book, Puzzle, PuzzleNumber};
pub(crate) use rating::{Difficulty, Rating};
pub(crate) use route::{LearnRoute, LearnRouteError, Pick};
pub(crate) use run::{ExerciseRun, Phase};
pub(crate) use set::{PuzzleSet, SetId, SetPage};
pub(crate) use syllabus::Syllabus;
#[cfg(feature = "tools")]
pub(crate) use {goal::final_verdict, likeness::likeness};
