//! What the player has done in Learn. Ratings and the state of each course are derived from it.

use std::rc::Rc;

use noughts::Game;
use noughts_coach::Review;

use crate::learn::OwnMistake;
use crate::library::{Attempt, FirstTry, GameRecord, Library, Task, TaskResult, Timestamp};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Learning {
    /// Sorted by task.
    attempts: Vec<Rc<Attempt>>,
    /// The first tries of `attempts`, oldest first.
    first_tries: Vec<FirstTry>,
}

impl Learning {
    pub(crate) fn attempts(&self) -> &[Rc<Attempt>] {
        &self.attempts
    }

    pub(crate) fn first_tries(&self) -> &[FirstTry] {
        &self.first_tries
    }

    /// The unsolved mistakes, each with the time of its review and its attempt.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = (Timestamp, &OwnMistake, &Attempt)> {
        let unsolved = self.attempts.iter().filter(|attempt| !attempt.result.is_solved);
        unsolved.filter_map(|it| it.mistake.as_ref().map(|(at, mistake)| (*at, mistake, &**it)))
    }

    pub(crate) fn has_done(&self, lesson: &str) -> bool {
        self.result(&Task::Lesson(lesson.to_owned())).is_solved
    }

    pub(crate) fn attempt(&self, task: &Task) -> Option<&Attempt> {
        self.index_of(task).ok().map(|index| &*self.attempts[index])
    }

    pub(crate) fn result(&self, task: &Task) -> TaskResult {
        self.attempt(task).map(|attempt| attempt.result).unwrap_or_default()
    }

    /// Adds an attempt, or replaces the one at its task.
    pub(in crate::library) fn put(&mut self, new: Rc<Attempt>) {
        let earlier = self.attempt(&new.task).and_then(|it| it.first_try);
        if let Some(Ok(index)) = earlier.map(|it| self.first_tries.binary_search(&it)) {
            self.first_tries.remove(index);
        }
        if let Some(first_try) = new.first_try {
            self.first_tries
                .insert(self.first_tries.partition_point(|it| *it < first_try), first_try);
        }
        match self.index_of(&new.task) {
            Ok(index) => self.attempts[index] = new,
            Err(index) => self.attempts.insert(index, new),
        }
    }

    fn index_of(&self, task: &Task) -> Result<usize, usize> {
        self.attempts.binary_search_by(|attempt| attempt.task.cmp(task))
    }
}

/// Keeps the mistakes that were made at this device, if the game is one of My games. The moves that
/// a link has brought may be anybody's, and so may those that a practice copy begins with.
pub(crate) fn add_mistakes(library: &mut Library, game: &Game, review: &Review) {
    let is_own =
        |it: &&Rc<GameRecord>| it.has_begun() && !it.is_practice() && it.game.has_moves_of(game);
    let Some(record) = library.records().find(is_own) else { return };
    // A friend's game knows which side is the player's.
    let received = record.links.received.filter(|_| record.friend().is_none()).unwrap_or(0);
    let you = record.setup().you();
    for moment in &review.moments {
        if moment.index >= received
            && you.is_none_or(|you| you == game.mover(moment.index))
            && let Some(own) = OwnMistake::of(game, moment)
            && let task = Task::Mistake(own.id())
            && library.learning.attempt(&task).is_none_or(|it| it.mistake.is_none())
        {
            let now = library.now();
            library.edit_attempt(task, |attempt| attempt.mistake = Some((now, own)));
        }
    }
}
