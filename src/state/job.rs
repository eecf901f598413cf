//! Work that the reducer cannot do itself, because it takes time or chance.

use super::{Coaching, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Move,
    Hint,
    /// Analyse the position before the move with this index.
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
        let task = match &self.coaching {
            Coaching::SeekingHint => Task::Hint,
            Coaching::Judging(review) => Task::Review(review.pending()?),
            _ if self.record().awaits_computer() => Task::Move,
            _ => return None,
        };
        Some(Job { revision: self.revision, task })
    }
}
