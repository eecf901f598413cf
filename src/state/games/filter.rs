//! Which of the player's games the list shows.

use noughts::Variant;
use strum::{IntoStaticStr, VariantArray};

use crate::library::{FriendStatus, GameRecord, GameStatus};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// The kind of game to show, or `None` for every kind.
    pub(crate) variant: Option<Variant>,
    pub(crate) stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum Stage {
    #[default]
    Any,
    /// One of two friends is waiting for the other's link.
    Waiting,
    Unfinished,
    Finished,
}

impl Filter {
    pub(super) fn admits(self, record: &GameRecord) -> bool {
        let is_at_stage = match self.stage {
            Stage::Any => true,
            Stage::Waiting => record.friend_status().is_some_and(|it| it != FriendStatus::Over),
            Stage::Unfinished => record.status != GameStatus::Finished,
            Stage::Finished => record.status == GameStatus::Finished,
        };
        is_at_stage && self.variant.is_none_or(|variant| variant == record.game.variant())
    }
}
