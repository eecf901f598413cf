//! A set of puzzles: opening one of its pages, and each pupil's go at it.

use std::rc::Rc;

use strum::VariantArray;

use super::opening::{puzzle_exercise, puzzle_of};
use super::{Event, ExerciseSource, Learn, Page, Picker};
use crate::learn::{GoId, LearnContent, LearnRoute, LearnRouteError, PuzzleSet, SetPage};
use crate::library::{Learning, Library, Task, TaskResult, Timestamp};
use crate::state::context::Context;
use crate::state::{Navigation, Route};

/// One pupil's go at a set, as far as it has got.
pub(crate) struct Go {
    pub(crate) id: GoId,
    /// As it was typed, and perhaps empty.
    pub(crate) name: String,
    /// One for each of the set's puzzles, in order.
    pub(crate) grades: Vec<Grade>,
}

/// How one question has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Grade {
    RightAtOnce,
    RightWithHelp,
    Unsolved,
    NotTried,
}

impl Grade {
    pub(crate) fn is_right(self) -> bool {
        matches!(self, Self::RightAtOnce | Self::RightWithHelp)
    }
}

impl Go {
    pub(crate) fn of(set: &PuzzleSet, id: GoId, learning: &Learning) -> Self {
        let set_id = set.id();
        let grade = |&number| match learning
            .attempt(&Task::InSet(set_id, id, number))
            .map(|it| it.result)
        {
            Some(it @ TaskResult { is_solved: true, .. }) if it.is_flawless() => Grade::RightAtOnce,
            Some(TaskResult { is_solved: true, .. }) => Grade::RightWithHelp,
            Some(_) => Grade::Unsolved,
            None => Grade::NotTried,
        };
        let name = learning.attempt(&Task::Pupil(set_id, id)).map(|it| it.name.clone());
        Self {
            id,
            name: name.unwrap_or_default(),
            grades: set.numbers().iter().map(grade).collect(),
        }
    }

    /// The goes in which something has been done, oldest first.
    pub(crate) fn all(set: &PuzzleSet, learning: &Learning) -> Vec<Self> {
        let mut goes: Vec<Self> = Vec::new();
        for (_, id) in activity(set, learning) {
            if let Err(index) = goes.binary_search_by_key(&id, |it| it.id) {
                goes.insert(index, Self::of(set, id, learning));
            }
        }
        goes.retain(Self::has_begun);
        goes
    }

    /// The pupil's name, if they have given one.
    pub(crate) fn pupil(&self) -> Option<String> {
        Some(self.name.trim().to_owned()).filter(|name| !name.is_empty())
    }

    fn has_begun(&self) -> bool {
        !self.name.is_empty() || self.grades.iter().any(|&it| it != Grade::NotTried)
    }
}

/// The go that was last worked at or taken up. Only this one shows its answers.
pub(crate) fn current_go(set: &PuzzleSet, learning: &Learning) -> Option<GoId> {
    activity(set, learning).into_iter().max().map(|(_, go)| go)
}

/// Makes `go`, or with `None` a new one, the current go, and opens it at `page`.
pub(super) fn take_go(set: &PuzzleSet, go: Option<GoId>, page: SetPage, cx: &mut Context) {
    let time = next_time(set, cx.library);
    let go = go.unwrap_or(time);
    cx.library.edit_attempt(Task::Pupil(set.id(), go), |it| it.bookmark.touched = time);
    cx.go(Navigation::Replace, Route::learn(LearnRoute::in_go(set, go, page)));
}

/// The time and the go of everything that is stored for a set.
fn activity(set: &PuzzleSet, learning: &Learning) -> Vec<(Timestamp, GoId)> {
    let wanted = set.id();
    let found = learning.attempts().iter().filter_map(|attempt| match attempt.task {
        Task::InSet(id, go, _) | Task::Pupil(id, go) if id == wanted => {
            Some((attempt.bookmark.touched.max(go), go))
        }
        _ => None,
    });
    found.collect()
}

/// Now, or just after the set's last activity if the clock has been set back.
fn next_time(set: &PuzzleSet, library: &Library) -> Timestamp {
    let last = activity(set, library.learning()).into_iter().max().unwrap_or_default();
    library.now().max(last.0.saturating_add(1))
}

impl Learn {
    /// Opens a page of a set. Numbers that the book lacks are added to `left_out`.
    pub(super) fn set_page(
        &self,
        (mut set, mut left_out): (PuzzleSet, Vec<String>),
        (page, asked): (SetPage, Option<GoId>),
        content: &Rc<LearnContent>,
        cx: &mut Context,
    ) -> Result<Page, LearnRouteError> {
        for number in set.numbers().to_vec() {
            if content.book.get(number).is_none() {
                set.remove(number);
                left_out.push(number.to_string());
            }
        }
        if set.numbers().is_empty() && page != SetPage::Picker {
            return Err(LearnRouteError::EmptySet(left_out));
        } else if !left_out.is_empty() {
            cx.announce(Event::LeftOut(left_out));
        }

        let (learning, current) = (cx.library.learning(), current_go(&set, cx.library.learning()));
        let id = asked.or(current).unwrap_or_else(|| next_time(&set, cx.library));
        let go = Go::of(&set, id, learning);
        let place = match page {
            SetPage::Picker => {
                let left = if let Self::Ready { page: Page::Picker(it), .. } = self {
                    Some(it)
                } else {
                    None
                };
                return Ok(Page::Picker(Picker::open(set, left, &content.book, cx.library)));
            }
            SetPage::Worksheet => return Ok(Page::Worksheet(set)),
            SetPage::Answers => return Ok(Page::Answers(set)),
            SetPage::Puzzle(place) if !(1..=go.grades.len()).contains(&place) => {
                return Err(LearnRouteError::Unknown { key: "at", value: place.to_string() });
            }
            SetPage::Result => None,
            _ if go.has_begun() && asked.is_none() => return Ok(Page::SetStart(set, id, page)),
            // The browser's Back must not show one pupil the answers of the one before.
            SetPage::Puzzle(place)
                if current != Some(id) && go.grades[place - 1] != Grade::NotTried =>
            {
                None
            }
            SetPage::Puzzle(place) => Some(place),
            SetPage::Continue => go.grades.iter().position(|it| !it.is_right()).map(|it| it + 1),
        };
        let Some(place) = place else { return Ok(Page::SetResult(set, id)) };
        let puzzle = puzzle_of(&content.book, set.numbers()[place - 1])?;
        let (_, exercise) = puzzle_exercise(puzzle, None)?;
        let is_first_go = Go::all(&set, learning).first().is_none_or(|first| first.id >= id);
        let source =
            ExerciseSource::InSet { puzzle: puzzle.clone(), set, go: id, place, is_first_go };
        Ok(self.solving_page(source, exercise, content, cx))
    }
}
