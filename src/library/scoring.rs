//! Whether a game counts, and what it has added to a score.

use strum::{EnumString, IntoStaticStr};

use super::Scored;

/// Why a game's ending does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Unscored {
    Practice,
    OpponentChanged,
    ArrivedFinished,
    /// The engine failed, and a weaker player made one of its moves.
    StandIn,
}

/// A game holds at most one result, which is why it cannot count twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Its ending will count.
    Pending,
    /// Another ending would replace this result.
    Scored(Scored),
    Unscored(Unscored),
    /// It was reopened, and then stopped counting. The earlier result stays, whatever happens next.
    Frozen(Scored, Unscored),
}

impl Scoring {
    pub(crate) fn new(result: Option<Scored>, reason: Option<Unscored>) -> Self {
        match (result, reason) {
            (None, None) => Self::Pending,
            (Some(result), None) => Self::Scored(result),
            (None, Some(reason)) => Self::Unscored(reason),
            (Some(result), Some(reason)) => Self::Frozen(result, reason),
        }
    }

    /// What the game adds to a score.
    pub(crate) fn result(self) -> Option<Scored> {
        match self {
            Self::Scored(result) | Self::Frozen(result, _) => Some(result),
            Self::Pending | Self::Unscored(_) => None,
        }
    }

    /// Why the next ending will not count, if it will not.
    pub(crate) fn reason(self) -> Option<Unscored> {
        match self {
            Self::Unscored(reason) | Self::Frozen(_, reason) => Some(reason),
            Self::Pending | Self::Scored(_) => None,
        }
    }

    pub(crate) fn counts(self) -> bool {
        self.reason().is_none()
    }

    /// The first reason that a game had stays.
    pub(crate) fn stop_counting(&mut self, reason: Unscored) {
        *self = Self::new(self.result(), self.reason().or(Some(reason)));
    }

    pub(crate) fn without_result(self) -> Self {
        Self::new(None, self.reason())
    }

    /// With `result`, unless it has one.
    pub(crate) fn or_result(self, result: Option<Scored>) -> Self {
        Self::new(self.result().or(result), self.reason())
    }
}
