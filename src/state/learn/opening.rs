//! From a route to what Learn shows.

use std::rc::Rc;

use noughts::notation::quote;
use noughts_coach::Exercise;

use super::choosing::{next_mistake, next_puzzle};
use super::{Download, Event, ExerciseSource, Learn, Page, Solving};
use crate::learn::{
    Book, LearnContent, LearnRoute, LearnRouteError, MistakeId, Puzzle, PuzzleNumber,
};
use crate::library::{Bookmark, Library, Task, TaskResult};
use crate::state::context::Context;

impl Learn {
    pub(in crate::state) fn open(
        &self,
        route: Result<LearnRoute, LearnRouteError>,
        cx: &mut Context,
    ) -> Self {
        cx.cancel_job();
        cx.tab.link_offer = None;
        cx.announce(Event::Opened);
        match self {
            Self::Ready { content, language, .. } if *language == cx.tab.language_revision => {
                let page = route.and_then(|route| self.page_at(route, content, cx));
                let page = page.unwrap_or_else(|error| {
                    cx.announce(Event::BadRoute(error));
                    Page::Menu
                });
                Self::Ready { content: Rc::clone(content), language: *language, page }
            }
            Self::Ready { .. } => Self::Waiting { route, download: Download::default() },
            // The download starts again, since the earlier one may have failed.
            Self::Waiting { download, .. } => Self::Waiting { route, download: download.next() },
        }
    }

    fn page_at(
        &self,
        route: LearnRoute,
        content: &Rc<LearnContent>,
        cx: &mut Context,
    ) -> Result<Page, LearnRouteError> {
        let (source, exercise) = match route {
            LearnRoute::Menu => {
                cx.suggest_backup();
                return Ok(Page::Menu);
            }
            LearnRoute::Course(variant) => return Ok(Page::Course(variant)),
            LearnRoute::Set { set, page, go, left_out } => {
                return self.set_page((set, left_out), (page, go), content, cx);
            }
            LearnRoute::Step(name, step) => step_of(content, &name, step)?,
            LearnRoute::Puzzle(number, idea) => {
                puzzle_exercise(puzzle_of(&content.book, number)?, idea)?
            }
            LearnRoute::Daily(day, number) => {
                let daily = content.book.daily(day).map_or(0, |puzzle| puzzle.number);
                let puzzle = puzzle_of(&content.book, number.unwrap_or(daily))?;
                let (source, exercise) = puzzle_exercise(puzzle, None)?;
                if puzzle.number == daily {
                    (ExerciseSource::Daily { puzzle: puzzle.clone(), day }, exercise)
                } else {
                    cx.announce(Event::OtherDay(day));
                    (source, exercise)
                }
            }
            LearnRoute::NextPuzzle(variant, idea) => {
                let current = self.solving().and_then(|it| it.source.puzzle());
                let ((library, rng), wanted) = (cx.library_and_rng(), (variant, idea.as_deref()));
                let number = next_puzzle(wanted, &content.book, library.learning(), current, rng);
                let found = puzzle_exercise(puzzle_of(&content.book, number)?, idea)?;
                // It counts as seen, so that Skip does not come straight back to it.
                let now = library.now();
                library.edit_attempt(Task::Puzzle(number), |it| it.bookmark.touched = now);
                found
            }
            LearnRoute::Mistake(id) => match self.solving() {
                // A mistake that has just been solved is no longer on the list, so it is reused.
                Some(left) if left.awaits_return && left.source.task() == Task::Mistake(id) => {
                    (left.source.clone(), left.run.exercise.clone())
                }
                _ if cx.library.learning().result(&Task::Mistake(id)).is_solved => {
                    return Ok(Page::Menu);
                }
                _ => own_mistake(id, cx.library)?,
            },
            LearnRoute::NextMistake => {
                let Some((id, _)) = next_mistake(cx.library.learning()) else {
                    return Ok(Page::Menu);
                };
                // Each time that a mistake comes up is a new first try.
                let touched = cx.library.now();
                cx.library.edit_attempt(Task::Mistake(id), |attempt| {
                    attempt.result = TaskResult::default();
                    attempt.bookmark = Bookmark { touched, ..Bookmark::default() };
                });
                own_mistake(id, cx.library)?
            }
        };
        Ok(self.solving_page(source, exercise, content, cx))
    }

    pub(super) fn solving_page(
        &self,
        source: ExerciseSource,
        exercise: Exercise,
        content: &Rc<LearnContent>,
        cx: &Context,
    ) -> Page {
        let solving = match self.solving() {
            Some(left) if left.awaits_return && left.source.task() == source.task() => {
                Solving { awaits_return: false, ..left.clone() }
            }
            _ => Solving::open(source, exercise, content, cx.library.learning()),
        };
        Page::Solving(solving.into())
    }
}

fn own_mistake(
    id: MistakeId,
    library: &Library,
) -> Result<(ExerciseSource, Exercise), LearnRouteError> {
    let found =
        library.learning().mistakes().find(|(.., attempt)| attempt.task == Task::Mistake(id));
    let (exercise, played) =
        found.and_then(|(_, it, _)| it.exercise()).ok_or(LearnRouteError::NoSuchMistake)?;
    Ok((ExerciseSource::Mistake { id, played }, exercise))
}

fn step_of(
    content: &LearnContent,
    name: &str,
    step: u8,
) -> Result<(ExerciseSource, Exercise), LearnRouteError> {
    let unknown = |key, value: &str| LearnRouteError::Unknown { key, value: quote(value) };
    let lesson = content.lesson(name).ok_or_else(|| unknown("lesson", name))?;
    let exercise = step.checked_sub(1).and_then(|index| lesson.steps.get(usize::from(index)));
    let exercise = exercise.ok_or_else(|| unknown("step", &step.to_string()))?;
    Ok((ExerciseSource::Step { lesson: lesson.clone(), step }, exercise.clone()))
}

pub(super) fn puzzle_of(book: &Book, number: PuzzleNumber) -> Result<&Puzzle, LearnRouteError> {
    book.get(number).ok_or(LearnRouteError::NoSuchPuzzle { number, last: book.puzzles().len() })
}

/// A puzzle's source and exercise. `idea` is the one that Next puzzle is asked to keep to.
pub(super) fn puzzle_exercise(
    puzzle: &Puzzle,
    idea: Option<String>,
) -> Result<(ExerciseSource, Exercise), LearnRouteError> {
    let damaged = || LearnRouteError::Unknown { key: "puzzle", value: puzzle.number.to_string() };
    let exercise = puzzle.spec.exercise().ok_or_else(damaged)?;
    let keeps_idea = idea.as_ref() == Some(&puzzle.idea);
    Ok((ExerciseSource::Puzzle { puzzle: puzzle.clone(), keeps_idea }, exercise))
}
