//! A set of puzzles: opening one of its pages, and how the player has done in it.

use super::opening::{puzzle_exercise, puzzle_of};
use super::{Event, ExerciseSource, Learn, Page, Picker};
use crate::learn::{Book, LearnRouteError, PuzzleSet, SetPage};
use crate::library::{Learning, Task, TaskResult};
use crate::state::context::Context;

/// The result of each of the set's puzzles, in order.
pub(crate) fn set_results(set: &PuzzleSet, learning: &Learning) -> Vec<TaskResult> {
    let id = set.id();
    set.numbers().iter().map(|&number| learning.result(&Task::InSet(id, number))).collect()
}

impl Learn {
    /// Opens a page of a set. Numbers that the book lacks are added to `left_out`.
    pub(super) fn set_page(
        &self,
        (mut set, mut left_out): (PuzzleSet, Vec<String>),
        page: SetPage,
        book: &Book,
        cx: &mut Context,
    ) -> Result<Page, LearnRouteError> {
        for number in set.numbers().to_vec() {
            if book.get(number).is_none() {
                set.remove(number);
                left_out.push(number.to_string());
            }
        }
        if set.numbers().is_empty() && page != SetPage::Picker {
            return Err(LearnRouteError::EmptySet(left_out));
        } else if !left_out.is_empty() {
            cx.announce(Event::LeftOut(left_out));
        }

        let place = match page {
            SetPage::Picker => {
                return Ok(Page::Picker(match self {
                    Self::Ready { page: Page::Picker(left), .. } => Picker { set, ..left.clone() },
                    _ => Picker::new(set, book, cx.library),
                }));
            }
            SetPage::Worksheet => return Ok(Page::Worksheet(set)),
            SetPage::Result => None,
            SetPage::Puzzle(place) => Some(place),
            SetPage::Continue => (1..)
                .zip(set_results(&set, cx.library.learning()))
                .find(|it| !it.1.is_solved)
                .map(|it| it.0),
        };
        let Some(place) = place else { return Ok(Page::SetResult(set)) };
        let number = place.checked_sub(1).and_then(|index| set.numbers().get(index));
        let unknown = LearnRouteError::Unknown { key: "at", value: place.to_string() };
        let puzzle = puzzle_of(book, *number.ok_or(unknown)?)?;
        let (_, exercise) = puzzle_exercise(puzzle, None)?;
        Ok(self.solving_page(
            ExerciseSource::InSet { puzzle: puzzle.clone(), set, place },
            exercise,
            cx,
        ))
    }
}
