//! What comes next: the step to go on with, a puzzle that fits, and the mistake whose turn it is.

use std::cmp::Reverse;

use fastrand::Rng;
use noughts::Variant;

use super::ExerciseSource;
use super::overview::{open_step, ratings};
use crate::learn::{
    LearnContent, LearnRoute, Lesson, MistakeId, Puzzle, PuzzleNumber, PuzzlePool, Rating, SetPage,
};
use crate::library::{Attempt, Library, Task, Timestamp};

/// The number of recent games that decide which games' puzzles are offered.
const RECENT_GAMES: usize = 20;
/// Up to this many points are added at random to each puzzle's distance, so that near ties vary.
const RATING_JITTER: u16 = 30;
/// A mistake counts as a new try only after it has gone unseen for this long.
const MISTAKE_REST_MS: Timestamp = 10 * 60 * 1000;

/// Where Next or Skip leads.
pub(crate) fn next_route(
    source: &ExerciseSource,
    content: &LearnContent,
    library: &Library,
) -> LearnRoute {
    let learning = library.learning();
    match source {
        ExerciseSource::Step { lesson, step } if usize::from(*step) < lesson.steps.len() => {
            LearnRoute::Step(lesson.name.clone(), step + 1)
        }
        ExerciseSource::Step { lesson, .. } => {
            let mut later =
                content.course(lesson.variant).into_iter().skip_while(|it| it.name != lesson.name);
            later.nth(1).map_or(LearnRoute::Menu, |it| LearnRoute::lesson(&it.name))
        }
        ExerciseSource::Puzzle { puzzle: Puzzle { number, spec, idea, .. }, keeps_idea } => {
            let is_left = |it: &Puzzle| {
                (it.spec.variant, &it.idea) == (spec.variant, idea)
                    && it.number != *number
                    && !learning.result(&Task::Puzzle(it.number)).is_solved
            };
            LearnRoute::NextPuzzle(if *keeps_idea && content.book.puzzles().iter().any(is_left) {
                PuzzlePool::Idea(spec.variant, idea.clone())
            } else {
                PuzzlePool::Game(spec.variant)
            })
        }
        ExerciseSource::Daily { .. } => LearnRoute::NextPuzzle(PuzzlePool::OwnGames),
        ExerciseSource::InSet { set, place, .. } if *place == set.numbers().len() => {
            LearnRoute::set(set, SetPage::Result)
        }
        ExerciseSource::InSet { set, place, .. } => {
            LearnRoute::set(set, SetPage::Puzzle(place + 1))
        }
        ExerciseSource::Mistake { .. } => match next_mistake(library) {
            Some((_, seen)) if has_rested(seen, library) => LearnRoute::NextMistake,
            _ => LearnRoute::Menu,
        },
    }
}

/// The lesson to go on with, and its step: in the course that was last worked at, or else in one
/// of the player's games. `None` once those are done.
pub(crate) fn next_step<'a>(
    content: &'a LearnContent,
    library: &Library,
) -> Option<(&'a Lesson, u8)> {
    let learning = library.learning();
    let lessons = learning.attempts().iter().filter_map(|it| Some((lesson_of(it, content)?, it)));
    let latest =
        lessons.max_by_key(|(_, attempt)| attempt.bookmark.touched).map(|(lesson, _)| lesson);
    let mut candidates = latest.map_or_else(Vec::new, |it| content.course(it.variant));
    let place = candidates.iter().position(|&it| Some(it) == latest);
    candidates.rotate_left(place.unwrap_or(0));
    for variant in [library.current().game.variant()]
        .into_iter()
        .filter(|_| latest.is_none())
        .chain(own_games(content, library))
    {
        candidates.extend(content.course(variant));
    }
    candidates.into_iter().find_map(|lesson| Some((lesson, open_step(lesson, learning)?)))
}

/// Chooses a puzzle, and gives its number and the idea to keep to. It prefers an unseen puzzle near
/// what the player solves three times in four, and then the unsolved ones.
pub(super) fn next_puzzle(
    content: &LearnContent,
    library: &Library,
    pick: PuzzlePool,
    current: Option<&ExerciseSource>,
    rng: &mut Rng,
) -> (PuzzleNumber, Option<String>) {
    let (variant, idea) = match pick {
        PuzzlePool::OwnGames => {
            let variant = rng.choice(own_games(content, library));
            (variant.unwrap_or(library.current().game.variant()), None)
        }
        PuzzlePool::Game(variant) => (variant, None),
        PuzzlePool::Idea(variant, idea) => (variant, Some(idea)),
    };
    let (learning, current) = (library.learning(), current.and_then(ExerciseSource::puzzle));
    let rating = ratings(variant, &content.book, learning).pop().unwrap_or(Rating::NEWCOMER);
    let is_wanted = |it: &&Puzzle| {
        it.spec.variant == variant && idea.as_ref().is_none_or(|idea| *idea == it.idea)
    };
    let best = content.book.puzzles().iter().filter(is_wanted).min_by_key(|it| {
        let attempt = learning.attempt(&Task::Puzzle(it.number));
        (
            current.is_some_and(|current| current.number == it.number),
            attempt.map(|attempt| (attempt.result.is_solved, attempt.bookmark.touched)),
            rating.distance_from_target(it.rating).saturating_add(rng.u16(..RATING_JITTER)),
            rng.u16(..),
        )
    });
    (best.map_or(0, |puzzle| puzzle.number), idea)
}

/// The mistake that has gone longest unseen, and when it was seen. Among unseen ones it is the
/// newest.
pub(super) fn next_mistake(library: &Library) -> Option<(MistakeId, Option<Timestamp>)> {
    let mistakes = library.learning().mistakes();
    let (_, mistake, attempt) =
        mistakes.min_by_key(|&(at, mistake, it)| (it.bookmark.touched, Reverse((at, mistake))))?;
    Some((mistake.id(), Some(attempt.bookmark.touched).filter(|&seen| seen > 0)))
}

/// Whether a mistake that was last `seen` then is due for a new first try: after a rest, or after
/// another mistake.
pub(super) fn is_new_try(seen: Option<Timestamp>, library: &Library) -> bool {
    let is_later =
        |it: &Attempt| matches!(it.task, Task::Mistake(_)) && Some(it.bookmark.touched) > seen;
    has_rested(seen, library) || library.learning().attempts().iter().any(|it| is_later(it))
}

fn has_rested(seen: Option<Timestamp>, library: &Library) -> bool {
    seen.is_none_or(|seen| library.now().abs_diff(seen) >= MISTAKE_REST_MS)
}

/// One entry for each recent game and each lesson done, so that a draw from them favours what is
/// played most. With neither, it lists the games of the puzzles and lessons that were opened.
fn own_games(content: &LearnContent, library: &Library) -> Vec<Variant> {
    let attempts = library.learning().attempts();
    let mut games: Vec<_> =
        library.listed().iter().take(RECENT_GAMES).map(|it| it.game.variant()).collect();
    games.extend(attempts.iter().filter_map(|attempt| match &attempt.task {
        Task::Lesson(name) => Some(content.lesson(name)?.variant),
        _ => None,
    }));
    if games.is_empty() {
        // A daily puzzle leaves no bookmark on its puzzle, so its game, which the player did not
        // choose, is left out.
        let opened = attempts.iter().filter(|attempt| attempt.bookmark.touched > 0);
        games.extend(opened.filter_map(|attempt| match attempt.task {
            Task::Puzzle(number) => Some(content.book.get(number)?.spec.variant),
            _ => Some(lesson_of(attempt, content)?.variant),
        }));
    }
    games
}

fn lesson_of<'a>(attempt: &Attempt, content: &'a LearnContent) -> Option<&'a Lesson> {
    if let Task::Step(name, _) = &attempt.task { content.lesson(name) } else { None }
}
