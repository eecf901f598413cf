//! What the player has done in Learn. Ratings and the state of each course are derived from it.

use std::rc::Rc;

use noughts::Game;
use noughts_coach::Review;

use crate::learn::{OwnMistake, PuzzleNumber};
use crate::library::{Attempt, Bookmark, GameRecord, Library, Task, TaskResult, Timestamp};

/// The most unsolved mistakes to keep. A review drops the oldest beyond this, but a merge does not.
const MISTAKES_KEPT: usize = 100;

/// A player's first try at a puzzle. Only first tries move a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FirstTry {
    pub(crate) at: Timestamp,
    pub(crate) puzzle: PuzzleNumber,
    /// It was solved with no miss and no hint.
    pub(crate) is_solved: bool,
}

/// The player's progress in Learn. Every list stays sorted, so that a merge gives the same result
/// in either direction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Learning {
    /// The names of the finished lessons. A lesson stays finished even if it gains steps later.
    pub(crate) lessons: Vec<String>,
    pub(crate) attempts: Vec<Attempt>,
    /// The first try at each puzzle, oldest first.
    pub(crate) first_tries: Vec<FirstTry>,
    /// The unsolved mistakes, each with the time of its review, oldest first.
    pub(crate) mistakes: Vec<(Timestamp, OwnMistake)>,
}

impl Learning {
    pub(crate) fn has_begun(&self) -> bool {
        !(self.lessons.is_empty() && self.attempts.is_empty())
    }

    pub(crate) fn has_done(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|done| done == lesson)
    }

    pub(crate) fn mark_lesson_done(&mut self, lesson: String) {
        if let Err(index) = self.lessons.binary_search(&lesson) {
            self.lessons.insert(index, lesson);
        }
    }

    pub(crate) fn attempt(&self, task: &Task) -> Option<&Attempt> {
        self.index_of(task).ok().map(|index| &self.attempts[index])
    }

    pub(crate) fn result(&self, task: &Task) -> TaskResult {
        self.attempt(task).map(|attempt| attempt.result).unwrap_or_default()
    }

    /// The attempt at `task`, which is created if there is none.
    pub(crate) fn attempt_mut(&mut self, task: Task) -> &mut Attempt {
        let index = self.index_of(&task).unwrap_or_else(|index| {
            let (result, bookmark) = (TaskResult::default(), Bookmark::default());
            self.attempts.insert(index, Attempt { task, result, bookmark });
            index
        });
        &mut self.attempts[index]
    }

    pub(crate) fn merge_attempt(&mut self, attempt: Attempt) {
        self.attempt_mut(attempt.task.clone()).merge(attempt);
    }

    /// Adds a first try. If the puzzle has one already, the earlier is kept.
    pub(crate) fn add_first_try(&mut self, new: FirstTry) {
        self.first_tries.retain(|it| it.puzzle != new.puzzle || *it <= new);
        if self.first_tries.iter().all(|it| it.puzzle != new.puzzle) {
            self.first_tries.insert(self.first_tries.partition_point(|it| *it < new), new);
        }
    }

    /// Removes the solved mistakes. Their attempts stay, and stop a review or a backup from adding
    /// them again.
    pub(crate) fn drop_solved_mistakes(&mut self) {
        let mut mistakes = std::mem::take(&mut self.mistakes);
        mistakes.retain(|(_, it)| !self.result(&Task::Mistake(it.id())).is_solved);
        self.mistakes = mistakes;
    }

    /// Adds the other's lessons, attempts, first tries and mistakes to these.
    pub(in crate::library) fn merge(&mut self, other: Self) {
        other.lessons.into_iter().for_each(|lesson| self.mark_lesson_done(lesson));
        other.attempts.into_iter().for_each(|attempt| self.merge_attempt(attempt));
        other.first_tries.into_iter().for_each(|first_try| self.add_first_try(first_try));
        other.mistakes.into_iter().for_each(|mistake| self.add_mistake(mistake));
        self.drop_solved_mistakes();
    }

    /// Adds a mistake. If it is listed already, the later review is kept.
    fn add_mistake(&mut self, new: (Timestamp, OwnMistake)) {
        self.mistakes.retain(|it| it.1.game != new.1.game || *it >= new);
        if self.mistakes.iter().all(|it| it.1.game != new.1.game) {
            self.mistakes.insert(self.mistakes.partition_point(|it| *it < new), new);
        }
    }

    fn knows(&self, mistake: &OwnMistake) -> bool {
        self.result(&Task::Mistake(mistake.id())).is_solved
            || self.mistakes.iter().any(|(_, it)| it.game == mistake.game)
    }

    fn index_of(&self, task: &Task) -> Result<usize, usize> {
        self.attempts.binary_search_by(|attempt| attempt.task.cmp(task))
    }
}

/// Keeps the mistakes that were made at this device, if the game is one of My games. Looking at
/// somebody's link leaves nothing, and a practice copy may begin with anybody's moves.
pub(crate) fn add_mistakes(library: &mut Library, game: &Game, review: &Review) {
    let is_own =
        |it: &&Rc<GameRecord>| it.is_listed() && !it.is_practice() && it.game.has_moves_of(game);
    let Some(you) = library.records().find(is_own).map(|record| record.setup().you()) else {
        return;
    };
    for mistake in &review.mistakes {
        if you.is_none_or(|you| you == game.mover(mistake.index))
            && let Some(own) = OwnMistake::of(game, mistake)
            && !library.learning().knows(&own)
        {
            let (now, learning) = (library.now(), library.edit_learning());
            learning.add_mistake((now, own));
            learning.mistakes.drain(..learning.mistakes.len().saturating_sub(MISTAKES_KEPT));
        }
    }
}
