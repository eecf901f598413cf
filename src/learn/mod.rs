//! Learn's lessons and puzzles, with their ratings, sets and addresses. The coach checks the moves.

mod content;
mod day;
mod lessons;
mod own_mistake;
mod puzzles;
mod rating;
mod route;
mod set;
#[cfg(test)]
mod tests;

pub(crate) use content::LearnContent;
pub(crate) use day::Day;
pub(crate) use lessons::{Lesson, first_lesson, lesson_for};
pub(crate) use own_mistake::{MistakeId, OwnMistake};
pub(crate) use puzzles::{Book, Puzzle, PuzzleNumber};
pub(crate) use rating::{Difficulty, Rating};
pub(crate) use route::{LearnRoute, LearnRouteError};
pub(crate) use set::{GoId, PuzzleSet, SetId, SetPage};
