//! Everything that the page shows, and the one pure function that changes it.

mod action;
mod coaching;
mod job;
mod news;
mod reducer;
pub(crate) mod save;
mod saved;
mod score;
mod settings;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod typed;

use fastrand::Rng;

pub(crate) use action::Action;
pub(crate) use coaching::Coaching;
pub(crate) use job::{Job, Task};
pub(crate) use news::{ActionError, News, Notice};
pub(crate) use saved::Saved;
pub(crate) use score::Tally;
pub(crate) use settings::{Settings, Switch};
pub(crate) use table::{GameRecord, Setup, Starter};
pub(crate) use typed::{Field, TypingError, TypingErrorKind, read_move};

use crate::game::Game;
use crate::rules::{Ninth, Square};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    /// The part that outlives the tab.
    pub(crate) saved: Saved,
    /// Grows when this tab has something new to save. Taking over another tab's save is not that.
    pub(crate) edits: u32,
    /// Grows with every change of position or opponent, which tells a late reply from a fresh one.
    /// A count of moves could not: undo repeats counts.
    revision: u32,
    /// The position is another tab's work, so the computer's turn is that tab's to play first.
    pub(crate) is_mirroring: bool,
    pub(crate) news: News,
    /// Grows with every announcement, even one that repeats the last.
    pub(crate) announcements: u32,
    pub(crate) notice: Option<Notice>,
    pub(crate) coaching: Coaching,
    /// Ultimate: the board that a digit has chosen for a free move.
    pub(crate) picked_board: Option<Ninth>,
    coin: Rng,
}

impl State {
    /// A first visit. `seed` decides every toss for the first move.
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            saved: Saved::default(),
            edits: 0,
            revision: 0,
            is_mirroring: false,
            news: News::Nothing,
            announcements: 0,
            notice: None,
            coaching: Coaching::Off,
            picked_board: None,
            coin: Rng::with_seed(seed),
        }
    }

    pub(crate) fn record(&self) -> &GameRecord {
        &self.saved.table
    }

    pub(crate) fn game(&self) -> &Game {
        &self.saved.table.game
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.saved.settings
    }

    /// The game as the board shows it. A review looks back without moving the cursor.
    pub(crate) fn shown(&self) -> &Game {
        match &self.coaching {
            Coaching::Reviewing { shown, .. } => shown,
            _ => self.game(),
        }
    }

    /// Whether a person may make any move now.
    pub(crate) fn check_turn(&self) -> Result<(), ActionError> {
        match self.coaching {
            Coaching::Reviewing { .. } => Err(ActionError::Reviewing),
            _ => self.record().check_turn(),
        }
    }

    /// Whether a person may play `square` now.
    pub(crate) fn check(&self, square: Square) -> Result<(), ActionError> {
        self.check_turn()?;
        self.game().position().check(square).map_err(|refusal| ActionError::Rules(refusal, square))
    }

    /// Ultimate: the board whose cells the digits stand for. `None` while they stand for boards.
    pub(crate) fn digit_board(&self) -> Option<Ninth> {
        self.game().position().ultimate()?.sent_to().or(self.picked_board)
    }
}
