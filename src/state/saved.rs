//! What outlives the tab: the game in play, the unfinished ones, the score and the settings.

use fastrand::Rng;

use super::score::{Counted, Score};
use super::table::Origin;
use super::{GameRecord, Settings, Setup};
use crate::rules::{IllegalMove, Square, Variant};

/// Bounds the save. Four games need three places; the rest are for games that links push aside.
pub(super) const SHELF_SIZE: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Saved {
    pub(crate) table: GameRecord,
    /// Unfinished games that were put aside, oldest first.
    pub(crate) shelf: Vec<GameRecord>,
    pub(crate) score: Score,
    pub(crate) settings: Settings,
}

impl Default for Saved {
    fn default() -> Self {
        Self {
            table: GameRecord::new(Variant::Classic, Setup::DEFAULT, &mut Rng::with_seed(0)),
            shelf: Vec::new(),
            score: Score::default(),
            settings: Settings::default(),
        }
    }
}

impl Saved {
    /// Makes a move for whoever's turn it is, and scores the game if that ends it.
    pub(super) fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let table = &mut self.table;
        table.game.play(square)?;
        if let Some(column) = table.result().filter(|_| table.counted != Counted::Never) {
            self.score.count(table.game.variant(), table.counted, -1);
            table.counted = Counted::As(table.setup.rival(), column);
            self.score.count(table.game.variant(), table.counted, 1);
        }
        Ok(())
    }

    /// Clears the score that is on show.
    pub(super) fn reset_score(&mut self) {
        let (variant, rival) = (self.table.game.variant(), self.table.setup.rival());
        *self.score.tally_mut(variant, rival) = [0; 3];
        for table in self.shelf.iter_mut().chain([&mut self.table]) {
            let was_in_it = matches!(table.counted, Counted::As(under, _) if under == rival);
            if was_in_it && table.game.variant() == variant {
                table.counted = Counted::Never;
            }
        }
    }

    /// Brings `table` into play, and shelves the game that was there if it is unfinished.
    pub(super) fn switch_to(&mut self, table: GameRecord) {
        let previous = std::mem::replace(&mut self.table, table);
        if previous.is_in_progress() {
            self.shelf.push(previous);
        }
        if self.shelf.len() > SHELF_SIZE {
            // A link that nobody has played on can be opened again, so it goes first.
            let spare = self.shelf.iter().position(|table| table.origin == Origin::Received);
            self.shelf.remove(spare.unwrap_or(0));
        }
    }

    /// `index` must be on the shelf.
    pub(super) fn resume(&mut self, index: usize) {
        let mut table = self.shelf.remove(index);
        if table.origin != Origin::Own {
            // Chosen on purpose, it is now "my game" and no longer a visitor.
            table.origin = Origin::Shared;
        }
        self.switch_to(table);
    }

    /// Opens a game that came by link. It replaces any copy of itself that is a few moves behind,
    /// so a game played by links to and fro stays one game.
    pub(super) fn receive(&mut self, mut arrival: GameRecord) {
        if arrival.continues(&self.table) && self.table.continues(&arrival) {
            return;
        }
        let is_outdated = |table: &GameRecord| {
            table.origin != Origin::Own
                && !table.game.has_undone_moves()
                && arrival.continues(table)
        };
        self.shelf.retain(|table| !is_outdated(table));
        if is_outdated(&self.table) {
            if self.table.counted != Counted::NotYet {
                arrival.counted = self.table.counted;
            }
            self.table = arrival;
        } else {
            self.switch_to(arrival);
        }
    }

    /// Where on the shelf "Back to my game" leads, while a game from a link is in play.
    pub(crate) fn my_game(&self) -> Option<usize> {
        if !matches!(self.table.origin, Origin::Received | Origin::Answered) {
            return None;
        }
        let played_on = self.shelf.iter().rposition(|table| table.origin != Origin::Received);
        played_on.or(self.shelf.len().checked_sub(1))
    }
}
