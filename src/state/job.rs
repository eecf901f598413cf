//! Work that the reducer cannot do itself, because it takes time or chance.

use super::{ActionError, Coaching, Event, State};
use crate::computer::{Analysis, Query};
use crate::game::Game;
use crate::library::Unscored;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Move,
    Hint,
    /// A search for a review that has made this many.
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
            Coaching::Judging(reviewer) => Task::Review(reviewer.progress().0),
            Coaching::Off if self.record().awaits_computer() => Task::Move,
            Coaching::Off | Coaching::Hinting { .. } | Coaching::Reviewing { .. } => return None,
        };
        Some(Job { revision: self.mode.revision, task })
    }

    /// The position that the current job is about, and what is asked. `seed` decides among moves.
    pub(crate) fn query(&self, seed: u32) -> Option<(Game, Query)> {
        Some(match &self.mode.coaching {
            Coaching::Judging(reviewer) => {
                let (game, nodes) = reviewer.pending()?;
                (game, Query::Analysis { nodes })
            }
            Coaching::SeekingHint => (self.game().clone(), Query::Hint),
            _ => (
                self.game().clone(),
                Query::Move { strength: self.record().setup.strength(), seed },
            ),
        })
    }

    pub(crate) fn is_waiting_for_engine(&self) -> bool {
        self.mode.delayed.is_some() && self.mode.delayed == self.job()
    }

    pub(super) fn note_delay(&mut self, job: Job) {
        self.mode.delayed = Some(job);
        self.mode.announce(Event::EngineDelayed);
    }

    /// A quick guess will do for a move or a hint, if it is called one. It will not for a review.
    pub(super) fn stand_in(&mut self, task: Task, guess: Analysis) -> Result<(), ActionError> {
        match task {
            Task::Move => {
                self.library.edit_current().unscored.get_or_insert(Unscored::StandIn);
                self.make_move(guess.best, Event::StoodIn)?;
            }
            Task::Hint => self.give_hint(guess, true),
            Task::Review(_) => self.mode.leave_position(Event::Refused(ActionError::NoEngine)),
        }
        Ok(())
    }
}
