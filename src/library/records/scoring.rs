//! Whether a game counts, and what it adds to a score.
//!
//! A result is not stored. It is read off the board of a finished game, so Undo takes it back, Redo
//! restores it, and no game can count twice.

use noughts::{Mark, Outcome};
use strum::{EnumString, IntoStaticStr};

use crate::library::{GameRecord, GameResult, GameStatus, OpponentStrength, ScoredResult, Setup};

/// Why a game's ending does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Unscored {
    Practice,
    OpponentChanged,
    ArrivedFinished,
    /// The engine failed, and a weaker player made one of its moves.
    #[strum(serialize = "stand-in")]
    Fallback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Counts,
    /// Its ending adds nothing: it is in a starting score, or an earlier version has reset it.
    /// Another ending would count.
    Spent,
    Unscored(Unscored),
    /// A result that the board does not show: one that an older save kept for a reopened game, or a
    /// later one from a device that has removed the game. The next ending replaces it, if that
    /// counts.
    Carried(ScoredResult, Option<Unscored>),
}

impl Scoring {
    /// Why the next ending will not count, if it will not.
    pub(crate) fn reason(self) -> Option<Unscored> {
        match self {
            Self::Unscored(reason) => Some(reason),
            Self::Carried(_, reason) => reason,
            Self::Counts | Self::Spent => None,
        }
    }

    pub(crate) fn counts(self) -> bool {
        self.reason().is_none()
    }

    /// Stops the game from counting. If it already has a reason, that one is kept.
    pub(crate) fn stop_counting(&mut self, reason: Unscored) {
        let reason = self.reason().unwrap_or(reason);
        *self = match *self {
            Self::Carried(result, _) => Self::Carried(result, Some(reason)),
            Self::Counts | Self::Spent | Self::Unscored(_) => Self::Unscored(reason),
        };
    }
}

impl GameRecord {
    /// What the game adds to a score.
    pub(crate) fn result(&self) -> Option<ScoredResult> {
        match self.scoring {
            Scoring::Counts => self.ending(),
            Scoring::Carried(result, _) => Some(result),
            Scoring::Spent | Scoring::Unscored(_) => None,
        }
    }

    /// Makes [`Self::result`] what an older save or a removed version says, whatever the board.
    pub(crate) fn carry_result(&mut self, result: Option<ScoredResult>) {
        let can_end = self.friend().is_none() && self.game.final_outcome().is_some();
        self.scoring = match (result, self.scoring.reason()) {
            (None, Some(reason)) => Scoring::Unscored(reason),
            (None, None) if can_end => Scoring::Spent,
            (None, None) => Scoring::Counts,
            (Some(_), None) if result == self.ending() => Scoring::Counts,
            (Some(result), reason) => Scoring::Carried(result, reason),
        };
    }

    /// Whom the moves so far were made against.
    pub(crate) fn opponent_strength(&self) -> OpponentStrength {
        self.previous_opponent.unwrap_or(self.setup().opponent_strength())
    }

    /// Changes the opponent or level. The game still counts until a move is made against the new
    /// one.
    pub(crate) fn switch_opponent(&mut self, setup: Setup) {
        self.previous_opponent = Some(self.opponent_strength())
            .filter(|&strength| strength != setup.opponent_strength());
        self.players = setup.local();
    }

    /// Stops the game from counting, until the player goes back to `last_fair` moves or fewer.
    pub(crate) fn stop_counting_after(&mut self, last_fair: Option<usize>, reason: Unscored) {
        if matches!(self.scoring, Scoring::Counts | Scoring::Spent) {
            self.counted_until = last_fair.map(|moves| (self.opponent_strength(), moves));
        }
        self.scoring.stop_counting(reason);
    }

    /// Decides whether the game counts, now that the move at `index` has been made.
    pub(super) fn check_opponent_of_move(&mut self, index: usize) {
        if self.previous_opponent.is_some() {
            self.stop_counting_after(Some(index), Unscored::OpponentChanged);
            self.previous_opponent = None;
        }
        let opponent = self.opponent_strength();
        match &mut self.counted_until {
            Some((fair, moves)) if index == 0 || (*fair == opponent && index <= *moves) => {
                (self.scoring, self.counted_until) = (Scoring::Counts, None);
            }
            Some((_, moves)) => *moves = index.min(*moves),
            None => {}
        }
    }

    /// A finished game's result, whether or not it counts. With a friend the series has it instead.
    pub(in crate::library) fn ending(&self) -> Option<ScoredResult> {
        if self.status != GameStatus::Finished || self.friend().is_some() {
            return None;
        }
        let result = GameResult::of(self.game.final_outcome()?, self.setup().home_side());
        Some(ScoredResult { score_key: self.score_key(), result })
    }
}

impl GameResult {
    pub(crate) fn of(outcome: Outcome, side: Mark) -> Self {
        match outcome {
            Outcome::Draw => Self::Draw,
            Outcome::Win(winner) if winner == side => Self::Win,
            Outcome::Win(_) => Self::Loss,
        }
    }
}
