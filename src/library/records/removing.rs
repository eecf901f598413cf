//! Removing a game, which is the only way that one leaves My games.

use std::rc::Rc;

use noughts::Variant;

use crate::library::{
    ChangeTimes, GameId, GameRecord, LadderRecord, Library, PartValue, ScoredResult, merging,
};

/// What a game adds to a score and to a Ladder. It is all that stays of a removed game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameSummary {
    pub(crate) id: GameId,
    pub(crate) variant: Variant,
    pub(crate) result: Option<ScoredResult>,
    pub(crate) ladder_step: Option<LadderRecord>,
    pub(crate) changes: ChangeTimes,
}

impl GameRecord {
    pub(crate) fn summary(&self) -> GameSummary {
        GameSummary {
            id: self.id,
            variant: self.game.variant(),
            result: self.result(),
            ladder_step: self.ladder_step(),
            changes: self.changes,
        }
    }

    /// What stays of this game once it is removed. That is nothing if it has never had a result.
    pub(crate) fn remains(&self) -> PartValue {
        if self.changes.ending == 0 && self.result().is_none() {
            PartValue::Deleted(self.id)
        } else {
            PartValue::Removed(self.summary())
        }
    }
}

impl Library {
    /// Removes a game that is not in play.
    pub(crate) fn remove(&mut self, id: GameId) {
        if let Some(record) = self.past.games.get(&id).cloned() {
            self.store(record.remains());
            self.trash.push(record);
        }
    }

    /// The games that this tab has removed and can bring back, the latest first.
    pub(crate) fn trash(&self) -> impl Iterator<Item = &Rc<GameRecord>> {
        self.trash.iter().rev().filter(|record| self.get(record.id).is_none())
    }

    pub(crate) fn is_in_trash(&self, id: GameId) -> bool {
        self.trash().any(|record| record.id == id)
    }

    /// Brings a game back, if it is in the trash.
    pub(crate) fn undo_remove(&mut self, id: GameId) {
        let removed = self.trash().find(|record| record.id == id).cloned();
        if let Some(record) = removed {
            self.trash.retain(|it| it.id != id);
            merging::merge(self, vec![PartValue::Game(record)]);
        }
    }
}
