//! Work that the reducer cannot do itself, because it takes time or chance.

use super::{Coaching, State};
use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Move,
    Hint,
    /// Analyse the position after this many moves.
    Review(usize),
}

/// An answer carries its job back, and is dropped unless that is still [`State::job`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Job {
    revision: u32,
    pub(crate) task: Task,
}

impl State {
    /// What the computer should be working on.
    pub(crate) fn job(&self) -> Option<Job> {
        let task = match &self.mode.coaching {
            Coaching::SeekingHint => Task::Hint,
            Coaching::Judging(review) => Task::Review(review.pending()?),
            Coaching::Off if self.record().awaits_computer() => Task::Move,
            Coaching::Off | Coaching::Hinting(_) | Coaching::Reviewing { .. } => return None,
        };
        Some(Job { revision: self.mode.revision, task })
    }

    /// The game at the position that `job` is about.
    pub(crate) fn game_for(&self, job: Job) -> Game {
        match job.task {
            Task::Move | Task::Hint => self.game().clone(),
            Task::Review(moves) => self.game().at(moves),
        }
    }
}
