//! What comes next: the step to go on with, a puzzle that fits, and the mistake whose turn it is.

use std::cmp::Reverse;

use fastrand::Rng;
use noughts::Variant;

use super::overview::{is_done, open_step, ratings};
use super::{ExerciseSource, Solving};
use crate::learn::{
    Book, LearnContent, LearnRoute, Lesson, MistakeId, Puzzle, PuzzleNumber, Rating, SetPage,
};
use crate::library::{Attempt, Learning, Library, Task, Timestamp};

/// Up to this many points are added at random to each puzzle's distance, so that near ties vary.
const RATING_JITTER: u16 = 30;
/// Next mistake passes over one that was seen this recently, so that a round of them ends.
const MISTAKE_REST_MS: Timestamp = 10 * 60 * 1000;

/// What a solved step has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Lesson,
    Course,
}

impl Solving {
    /// A lesson ends with its last open step. One that is being taken again ends with its last step.
    pub(crate) fn milestone(&self, learning: &Learning) -> Option<Milestone> {
        let ExerciseSource::Step { lesson, step } = &self.source else { return None };
        let is_last = usize::from(*step) == lesson.steps.len();
        let has_ended =
            self.run.is_solved() && is_done(lesson, learning) && (is_last || !self.was_done);
        has_ended.then(|| match self.next_lesson(lesson, learning) {
            Some(_) => Milestone::Lesson,
            None => Milestone::Course,
        })
    }

    /// Where Next or Skip leads.
    pub(crate) fn next_route(&self, library: &Library) -> LearnRoute {
        let (learning, content) = (library.learning(), &self.content);
        match &self.source {
            ExerciseSource::Step { lesson, step } => {
                let is_solved = self.run.is_solved();
                let later = (usize::from(*step) < lesson.steps.len()).then_some(step + 1);
                let skipped = open_step(lesson, learning).filter(|_| is_solved);
                match later.or(skipped).filter(|_| self.milestone(learning).is_none()) {
                    Some(step) => LearnRoute::Step(lesson.name.clone(), step),
                    None => self
                        .next_lesson(lesson, learning)
                        .map_or(LearnRoute::Course(lesson.variant), |it| resume(it, learning)),
                }
            }
            ExerciseSource::Puzzle { puzzle, keeps_idea } => {
                let (variant, idea) = (puzzle.spec.variant, &puzzle.idea);
                let is_left = |it: &Puzzle| it.number != puzzle.number && !is_solved(it, learning);
                let stays = *keeps_idea && content.book.of_idea(variant, idea).any(is_left);
                LearnRoute::NextPuzzle(variant, stays.then(|| idea.clone()))
            }
            ExerciseSource::Daily { .. } => {
                LearnRoute::NextPuzzle(puzzle_game(content, library), None)
            }
            ExerciseSource::InSet { set, go, place, .. } => {
                let is_last = *place == set.numbers().len();
                let page = if is_last { SetPage::Result } else { SetPage::Puzzle(place + 1) };
                LearnRoute::in_go(set, *go, page)
            }
            ExerciseSource::Mistake { .. } => match next_mistake(learning) {
                Some((_, seen)) if seen == 0 || library.now().abs_diff(seen) >= MISTAKE_REST_MS => {
                    LearnRoute::NextMistake
                }
                _ => LearnRoute::Menu,
            },
        }
    }

    /// The next open lesson after `lesson`, or else an earlier one. Whoever is taking the course
    /// again goes through the finished ones too.
    fn next_lesson(&self, lesson: &Lesson, learning: &Learning) -> Option<&Lesson> {
        let course = self.content.course(lesson.variant);
        let place = course.iter().position(|it| it.name == lesson.name)?;
        let is_open = |it: &&Lesson| !is_done(it, learning);
        let later = course[place + 1..].iter().copied().find(|it| self.was_done || is_open(it));
        later.or_else(|| course[..place].iter().copied().find(is_open))
    }
}

/// A lesson at the step where it was left. A finished one starts again.
pub(crate) fn resume(lesson: &Lesson, learning: &Learning) -> LearnRoute {
    LearnRoute::Step(lesson.name.clone(), open_step(lesson, learning).unwrap_or(1))
}

/// The easiest puzzle on a lesson's idea, of those that are not solved if there are any.
pub(crate) fn easiest_puzzle(lesson: &Lesson, book: &Book, learning: &Learning) -> LearnRoute {
    let puzzles = book.of_idea(lesson.variant, &lesson.idea);
    let easiest = puzzles.min_by_key(|it| (is_solved(it, learning), it.rating));
    LearnRoute::Puzzle(easiest.map_or(0, |it| it.number), Some(lesson.idea.clone()))
}

/// The game that the player is learning: that of their latest lesson, until its course is done and
/// they have played since. Otherwise it is the game in play.
pub(crate) fn own_game(content: &LearnContent, library: &Library) -> Variant {
    let (learning, in_play) = (library.learning(), library.current());
    let latest = latest(learning, &|task| lesson_of(task, content).is_some());
    match latest.and_then(|(at, task)| Some((at, lesson_of(task, content)?.variant))) {
        Some((at, variant))
            if at >= in_play.touched || next_lesson(variant, content, learning).is_some() =>
        {
            variant
        }
        _ => in_play.game.variant(),
    }
}

/// The lesson to go on with in a course: the first open one, from the one that was last worked at.
pub(crate) fn next_lesson<'a>(
    variant: Variant,
    content: &'a LearnContent,
    learning: &Learning,
) -> Option<&'a Lesson> {
    let course = content.course(variant);
    let place_of = |task: &Task| {
        let name = &lesson_of(task, content)?.name;
        course.iter().position(|it| it.name == *name)
    };
    let last = latest(learning, &|task| place_of(task).is_some());
    let (earlier, later) = course.split_at(last.and_then(|(_, task)| place_of(task)).unwrap_or(0));
    later.iter().chain(earlier).copied().find(|it| !is_done(it, learning))
}

/// The game whose puzzles are offered: the one that was last played or studied by choice. A daily
/// puzzle or a set's leaves no bookmark on the puzzle itself, and so does not count.
pub(crate) fn puzzle_game(content: &LearnContent, library: &Library) -> Variant {
    let game_of = |task: &Task| match *task {
        Task::Puzzle(number) => Some(content.book.get(number)?.spec.variant),
        _ => Some(lesson_of(task, content)?.variant),
    };
    let in_play = library.current();
    let studied = latest(library.learning(), &|task| game_of(task).is_some());
    let studied = studied.filter(|&(at, _)| at >= in_play.touched || !in_play.has_begun());
    studied.and_then(|(_, task)| game_of(task)).unwrap_or(in_play.game.variant())
}

/// Chooses a puzzle. It prefers an unseen one near what the player solves three times in four, and
/// then the unsolved ones.
pub(super) fn next_puzzle(
    (variant, idea): (Variant, Option<&str>),
    book: &Book,
    learning: &Learning,
    current: Option<&Puzzle>,
    rng: &mut Rng,
) -> PuzzleNumber {
    let rating = ratings(variant, book, learning).pop().unwrap_or(Rating::NEWCOMER);
    let is_wanted =
        |it: &&Puzzle| it.spec.variant == variant && idea.is_none_or(|idea| idea == it.idea);
    let best = book.puzzles().iter().filter(is_wanted).min_by_key(|it| {
        let attempt = learning.attempt(&Task::Puzzle(it.number));
        (
            current.is_some_and(|current| current.number == it.number),
            attempt.map(|attempt| (attempt.result.is_solved, attempt.bookmark.touched)),
            rating.distance_from_target(it.rating).saturating_add(rng.u16(..RATING_JITTER)),
            rng.u16(..),
        )
    });
    best.map_or(0, |puzzle| puzzle.number)
}

/// The mistake that has gone longest unseen, and when it was seen, or 0 for never. Among unseen
/// ones it is the newest.
pub(super) fn next_mistake(learning: &Learning) -> Option<(MistakeId, Timestamp)> {
    let by_wait = |&(at, _, it): &(_, _, &Attempt)| (it.bookmark.touched, Reverse(at));
    let (_, mistake, attempt) = learning.mistakes().min_by_key(by_wait)?;
    Some((mistake.id(), attempt.bookmark.touched))
}

/// The task that was touched last, and when, of those that are `wanted`.
fn latest<'a>(
    learning: &'a Learning,
    wanted: &dyn Fn(&Task) -> bool,
) -> Option<(Timestamp, &'a Task)> {
    let touched = learning.attempts().iter().map(|it| (it.bookmark.touched, &it.task));
    touched.filter(|&(at, task)| at > 0 && wanted(task)).max_by_key(|it| it.0)
}

fn lesson_of<'a>(task: &Task, content: &'a LearnContent) -> Option<&'a Lesson> {
    if let Task::Step(name, _) = task { content.lesson(name) } else { None }
}

fn is_solved(puzzle: &Puzzle, learning: &Learning) -> bool {
    learning.result(&Task::Puzzle(puzzle.number)).is_solved
}
