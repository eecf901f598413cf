//! What a puzzle does to the player's rating.

use super::ratings;
use crate::learn::{Book, Puzzle, Rating};
use crate::library::{Learning, Task};

/// The player's rating before their first try at a puzzle, and after it, either way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stake {
    pub(crate) before: Rating,
    pub(crate) if_solved: Rating,
    pub(crate) if_failed: Rating,
}

impl Stake {
    /// `None` if the puzzle is solved, or if other puzzles have moved the rating since it did.
    pub(super) fn of(puzzle: &Puzzle, book: &Book, learning: &Learning) -> Option<Self> {
        let mut history = ratings(puzzle.spec.variant, book, learning);
        if let Some(attempt) = learning.attempt(&Task::Puzzle(puzzle.number))
            && let Some(first_try) = &attempt.first_try
        {
            if attempt.result.is_solved || learning.first_tries().last() != Some(first_try) {
                return None;
            }
            history.pop();
        }
        let before = history.pop().unwrap_or(Rating::NEWCOMER);
        let after = |is_solved| before.after(puzzle.rating, is_solved, history.len());
        Some(Self { before, if_solved: after(true), if_failed: after(false) })
    }
}
