//! Lessons and puzzles: positions with a goal, and one checker for them all.

mod attempt;
mod day;
mod goal;
mod lessons;
#[cfg(any(test, feature = "tools"))]
mod likeness;
mod puzzles;
mod route;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{Attempt, Phase, Subject};
pub(crate) use day::Day;
pub(crate) use goal::{Exercise, Goal, Miss, PROOF};
pub(crate) use lessons::Lesson;
pub(crate) use puzzles::{Book, PuzzleNumber, Skill};
pub(crate) use route::{LearnRoute, LearnRouteError};
#[cfg(feature = "tools")]
pub(crate) use {goal::final_verdict, likeness::likeness, puzzles::Puzzle};
