//! How far the player has come in each game, as Learn's pages show it.

use noughts::Variant;

use crate::learn::{Book, Day, LearnContent, Lesson, Rating};
use crate::library::{Learning, Task};

/// An idea needs work if, of its latest first tries, at least two have failed and under two in
/// three have succeeded. That ends when all its puzzles are solved, as no first try is left.
const LATEST_TRIES: usize = 6;
const WEAK_IDEAS: usize = 3;
const EARLIER_DAYS: usize = 6;

/// One game's puzzles, by idea.
pub(crate) struct Course<'a> {
    pub(crate) variant: Variant,
    /// The ideas, in the order in which the lessons teach them.
    pub(crate) ideas: Vec<IdeaTally<'a>>,
}

pub(crate) struct IdeaTally<'a> {
    pub(crate) idea: &'a str,
    pub(crate) solved: usize,
    pub(crate) total: usize,
    /// How many of the latest first tries have failed. `tried` counts those tries.
    pub(crate) failed: usize,
    pub(crate) tried: usize,
}

impl IdeaTally<'_> {
    fn needs_work(&self) -> bool {
        self.failed >= 2 && 3 * self.failed > self.tried && self.solved < self.total
    }
}

impl<'a> Course<'a> {
    pub(crate) fn of(variant: Variant, content: &'a LearnContent, learning: &Learning) -> Self {
        let (mut course, book) = (Self { variant, ideas: Vec::new() }, &content.book);
        for lesson in content.course(variant) {
            course.tally(&lesson.idea);
        }
        for puzzle in book.puzzles().iter().filter(|it| it.spec.variant == variant) {
            let tally = course.tally(&puzzle.idea);
            tally.total += 1;
            tally.solved += usize::from(learning.result(&Task::Puzzle(puzzle.number)).is_solved);
        }
        for first_try in learning.first_tries().iter().rev() {
            if let Some(puzzle) = book.get(first_try.puzzle)
                && puzzle.spec.variant == variant
                && let tally @ IdeaTally { tried: ..LATEST_TRIES, .. } = course.tally(&puzzle.idea)
            {
                tally.tried += 1;
                tally.failed += usize::from(!first_try.is_solved);
            }
        }
        course
    }

    fn tally(&mut self, idea: &'a str) -> &mut IdeaTally<'a> {
        let index = self.ideas.iter().position(|it| it.idea == idea).unwrap_or_else(|| {
            self.ideas.push(IdeaTally { idea, solved: 0, total: 0, failed: 0, tried: 0 });
            self.ideas.len() - 1
        });
        &mut self.ideas[index]
    }
}

/// A few of the ideas that need work, the most missed first.
pub(crate) fn weakest_ideas<'a>(courses: &'a [Course<'a>]) -> Vec<(Variant, &'a IdeaTally<'a>)> {
    let mut weakest: Vec<(_, &IdeaTally)> = Vec::new();
    for course in courses {
        for tally in course.ideas.iter().filter(|it| it.needs_work()) {
            let place = weakest.partition_point(|(_, other)| other.failed >= tally.failed);
            weakest.insert(place, (course.variant, tally));
        }
    }
    weakest.truncate(WEAK_IDEAS);
    weakest
}

/// Whether each of a lesson's steps is solved.
pub(crate) fn solved_steps(lesson: &Lesson, learning: &Learning) -> Vec<bool> {
    let is_solved = |step| learning.result(&Task::Step(lesson.name.clone(), step)).is_solved;
    let is_done = learning.has_done(&lesson.name);
    (1..=lesson.steps.len() as u8).map(|step| is_done || is_solved(step)).collect()
}

/// Whether every step is solved, which may have been on several devices.
pub(crate) fn is_done(lesson: &Lesson, learning: &Learning) -> bool {
    open_step(lesson, learning).is_none()
}

/// The first step that is not solved, from 1. `None` means that the lesson is done.
pub(super) fn open_step(lesson: &Lesson, learning: &Learning) -> Option<u8> {
    solved_steps(lesson, learning).iter().position(|is_solved| !is_solved).map(|it| it as u8 + 1)
}

/// The player's rating in a game: at the start, and after each first try. Empty if there is none.
pub(crate) fn ratings(variant: Variant, book: &Book, learning: &Learning) -> Vec<Rating> {
    let (mut rating, mut ratings) = (Rating::NEWCOMER, Vec::new());
    for first_try in learning.first_tries() {
        if let Some(puzzle) = book.get(first_try.puzzle).filter(|it| it.spec.variant == variant) {
            let next = rating.after(puzzle.rating, first_try.is_solved, ratings.len());
            ratings.push(std::mem::replace(&mut rating, next));
        }
    }
    if !ratings.is_empty() {
        ratings.push(rating);
    }
    ratings
}

/// The latest days, other than `today`, whose puzzles are solved and so can still be shared.
pub(crate) fn earlier_days(learning: &Learning, today: Day) -> Vec<Day> {
    let solved = learning.attempts().iter().rev().filter_map(|attempt| match attempt.task {
        Task::Day(day) if day != today && attempt.result.is_solved => Some(day),
        _ => None,
    });
    solved.take(EARLIER_DAYS).collect()
}
