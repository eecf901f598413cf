//! Everything that the page shows, and the one pure function that changes it.

mod action;
mod coaching;
mod event;
mod friends;
mod games;
mod job;
mod ladder;
mod learning;
mod links;
mod mode;
mod play;
mod reducer;
#[cfg(test)]
pub(crate) mod tests;
mod typed;
mod why;

use fastrand::Rng;

pub(crate) use action::{Action, Direction, StorageReport};
pub(crate) use coaching::Coaching;
pub(crate) use event::{ActionError, Arrival, BackupError, Event};
pub(crate) use job::{Job, Task};
pub(crate) use learning::{LearnAction, Learning};
pub(crate) use mode::{Mode, Notice, Unreadable};
pub(crate) use typed::{Field, TypingError, TypingErrorKind, parse_typed_move};
pub(crate) use why::Why;

use crate::game::Game;
use crate::library::{GameRecord, Library, Settings, Tally};

/// Two kinds of state. A third, such as which panel is open, stays in its component.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    /// What this tab is doing. It goes when the tab does.
    pub(crate) mode: Mode,
    /// What is stored, and shared by all tabs.
    pub(crate) library: Library,
    coin: Rng,
}

impl State {
    /// `seed` decides every toss for the first move.
    pub(crate) fn new(library: Library, seed: u64) -> Self {
        let mut state = Self { mode: Mode::default(), library, coin: Rng::with_seed(seed) };
        state.solve_at_once();
        state
    }

    /// The game in play, with its players.
    pub(crate) fn record(&self) -> &GameRecord {
        self.library.current()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.record().game
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.library.settings()
    }

    /// The score on show: a series with a friend, or else all games against this opponent.
    pub(crate) fn score(&self) -> Tally {
        self.record().series_tally().unwrap_or_else(|| self.library.tally(self.record().pairing()))
    }

    /// The game as the board shows it. A review looks back without moving the cursor, and Learn
    /// has games of its own.
    pub(crate) fn shown(&self) -> &Game {
        match &self.mode.coaching {
            Coaching::Reviewing { shown, .. } => shown,
            _ => self.attempt().map_or(self.game(), |attempt| &attempt.game),
        }
    }
}
