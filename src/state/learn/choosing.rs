//! What comes next: the step to go on with, a puzzle that fits, and the mistake whose turn it is.

use fastrand::Rng;

use super::Subject;
use super::overview::{open_step, ratings};
use crate::learn::{
    LearnRoute, Lesson, MistakeId, Pick, Puzzle, PuzzleNumber, Rating, SetPage, Syllabus,
};
use crate::library::{Effort, Learning, Library, Task, Timestamp};
use crate::rules::Variant;

/// So many of the newest games say which games the player plays.
const RECENT_GAMES: usize = 20;
/// Puzzles that fit within so many points of each other are as good a choice.
const RATING_WHIM: u16 = 30;
/// A mistake that has been seen within this time is still fresh in the mind.
const MISTAKE_REST_MS: Timestamp = 10 * 60 * 1000;

/// Where Next or Skip leads.
pub(crate) fn onward(subject: &Subject, syllabus: &Syllabus, library: &Library) -> LearnRoute {
    let learning = library.learning();
    match subject {
        Subject::Step { lesson, step } if usize::from(*step) < lesson.steps.len() => {
            LearnRoute::Step(lesson.name.clone(), step + 1)
        }
        Subject::Step { lesson, .. } => {
            let mut later =
                syllabus.course(lesson.variant).into_iter().skip_while(|it| it.name != lesson.name);
            later.nth(1).map_or(LearnRoute::Menu, |it| LearnRoute::lesson(&it.name))
        }
        Subject::Puzzle { puzzle: Puzzle { number, problem, idea, .. }, keeps_idea } => {
            let is_left = |it: &Puzzle| {
                (it.problem.variant, &it.idea) == (problem.variant, idea)
                    && it.number != *number
                    && !learning.showing(&Task::Puzzle(it.number)).is_solved
            };
            LearnRoute::NextPuzzle(if *keeps_idea && syllabus.book.puzzles().iter().any(is_left) {
                Pick::Idea(problem.variant, idea.clone())
            } else {
                Pick::Game(problem.variant)
            })
        }
        Subject::Daily { .. } => LearnRoute::NextPuzzle(Pick::OwnGames),
        Subject::InSet { set, place, .. } if *place == set.numbers().len() => {
            LearnRoute::set(set, SetPage::Result)
        }
        Subject::InSet { set, place, .. } => LearnRoute::set(set, SetPage::Puzzle(place + 1)),
        Subject::Mistake { .. } => match next_mistake(library) {
            Some((_, seen)) if has_rested(seen, library) => LearnRoute::NextMistake,
            _ => LearnRoute::Menu,
        },
    }
}

/// The lesson to go on with, and its step: in the course that was last worked at, or else in one
/// of the player's games. `None` once those are done.
pub(crate) fn next_step<'a>(syllabus: &'a Syllabus, library: &Library) -> Option<(&'a Lesson, u8)> {
    let learning = library.learning();
    let lessons = learning.efforts.iter().filter_map(|it| Some((lesson_of(it, syllabus)?, it)));
    let latest =
        lessons.max_by_key(|(_, effort)| effort.bookmark.touched).map(|(lesson, _)| lesson);
    let mut candidates = latest.map_or_else(Vec::new, |it| syllabus.course(it.variant));
    let place = candidates.iter().position(|&it| Some(it) == latest);
    candidates.rotate_left(place.unwrap_or(0));
    for variant in [library.current().game.variant()]
        .into_iter()
        .filter(|_| latest.is_none())
        .chain(own_games(syllabus, library))
    {
        candidates.extend(syllabus.course(variant));
    }
    candidates.into_iter().find_map(|lesson| Some((lesson, open_step(lesson, learning)?)))
}

/// Its number, with the idea to keep to. Of those that have not been seen, it is one of the nearest
/// to what the player solves three times in four. Once all have been, the unsolved come round first.
pub(super) fn next_puzzle(
    syllabus: &Syllabus,
    library: &Library,
    pick: Pick,
    current: Option<&Subject>,
    coin: &mut Rng,
) -> (PuzzleNumber, Option<String>) {
    let (variant, idea) = match pick {
        Pick::OwnGames => {
            let variant = coin.choice(own_games(syllabus, library));
            (variant.unwrap_or(library.current().game.variant()), None)
        }
        Pick::Game(variant) => (variant, None),
        Pick::Idea(variant, idea) => (variant, Some(idea)),
    };
    let (learning, current) = (library.learning(), current.and_then(Subject::puzzle));
    let rating = ratings(variant, &syllabus.book, learning).pop().unwrap_or(Rating::NEWCOMER);
    let is_wanted = |it: &&Puzzle| {
        it.problem.variant == variant && idea.as_ref().is_none_or(|idea| *idea == it.idea)
    };
    let best = syllabus.book.puzzles().iter().filter(is_wanted).min_by_key(|it| {
        let effort = learning.effort(&Task::Puzzle(it.number));
        (
            current.is_some_and(|current| current.number == it.number),
            effort.map(|effort| (effort.showing.is_solved, effort.bookmark.touched)),
            rating.misfit(it.rating).saturating_add(coin.u16(..RATING_WHIM)),
            coin.u16(..),
        )
    });
    (best.map_or(0, |puzzle| puzzle.number), idea)
}

/// The one that has gone longest unseen, and when it was seen. Of new ones, it is the newest.
pub(super) fn next_mistake(library: &Library) -> Option<(MistakeId, Option<Timestamp>)> {
    let learning = library.learning();
    let seen = |id| Some(learning.effort(&Task::Mistake(id))?.bookmark.touched);
    let ids = learning.mistakes.iter().rev().map(|(_, mistake)| mistake.id());
    ids.map(|id| (id, seen(id))).min_by_key(|&(_, seen)| seen)
}

/// Whether a mistake that was last `seen` then is due for a new first try: after a rest, or after
/// another mistake.
pub(super) fn is_new_try(seen: Option<Timestamp>, library: &Library) -> bool {
    let is_later =
        |it: &Effort| matches!(it.task, Task::Mistake(_)) && Some(it.bookmark.touched) > seen;
    has_rested(seen, library) || library.learning().efforts.iter().any(is_later)
}

fn has_rested(seen: Option<Timestamp>, library: &Library) -> bool {
    seen.is_none_or(|seen| library.now().abs_diff(seen) >= MISTAKE_REST_MS)
}

/// One entry for each recent game and each lesson done, so that a draw from them favours what is
/// played most. A player with neither has the games of the puzzles that they have opened.
fn own_games(syllabus: &Syllabus, library: &Library) -> Vec<Variant> {
    let Learning { lessons, efforts, .. } = library.learning();
    let mut games: Vec<_> =
        library.listed().iter().take(RECENT_GAMES).map(|it| it.game.variant()).collect();
    games.extend(lessons.iter().filter_map(|name| Some(syllabus.lesson(name)?.variant)));
    if games.is_empty() {
        // Nobody chose the game of a day's puzzle, and that leaves no bookmark on the puzzle.
        let opened = efforts.iter().filter(|effort| effort.bookmark.touched > 0);
        games.extend(opened.filter_map(|effort| match effort.task {
            Task::Puzzle(number) => Some(syllabus.book.get(number)?.problem.variant),
            _ => Some(lesson_of(effort, syllabus)?.variant),
        }));
    }
    games
}

fn lesson_of<'a>(effort: &Effort, syllabus: &'a Syllabus) -> Option<&'a Lesson> {
    if let Task::Step(name, _) = &effort.task { syllabus.lesson(name) } else { None }
}
