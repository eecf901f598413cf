//! Which games are kept, and what stays of those that are not.

use std::mem;

use crate::library::{GameId, GameRecord, GameStatus, Library, Part, newest_first};

/// How many finished or abandoned games are kept. An unfinished one is never dropped.
pub(crate) const PAST_GAMES_KEPT: usize = 200;
/// How many removed games are kept out of sight, so that Undo on the board can return to them.
const REMOVED_GAMES_KEPT: usize = 20;

impl Library {
    /// Takes a game that is not in play off the list.
    pub(crate) fn remove(&mut self, id: GameId) {
        let touched = self.tick();
        if let Some(record) = self.edit(id) {
            (record.is_removed, record.touched) = (true, touched);
        }
        self.drop_surplus();
    }

    /// Puts a removed game back on the list, even if it has been dropped since.
    pub(crate) fn undo_remove(&mut self, removed: &GameRecord) {
        if let Some(record) = self.edit(removed.id) {
            record.is_removed = false;
            return;
        }
        let mut record = GameRecord { is_removed: false, ..removed.clone() };
        // It takes its result back from the archive, where a reset may have cleared it.
        let archive = self.edit_archive();
        let result = match archive.take_dropped(record.id) {
            Some(dropped) => dropped.result,
            None => record.result().filter(|&scored| archive.release_game(record.id, scored)),
        };
        if result != record.result() {
            record.carry_result(result);
        }
        self.insert(record);
    }

    /// Drops the games that nobody moved in, and the oldest of those that are over or removed.
    pub(crate) fn drop_surplus(&mut self) {
        self.drop_surplus_but(REMOVED_GAMES_KEPT);
    }

    /// Frees storage: drops what [`Self::drop_surplus`] does, and every removed game.
    pub(crate) fn make_room(&mut self) {
        self.drop_surplus_but(0);
    }

    fn drop_surplus_but(&mut self, removed_games_kept: usize) {
        let (mut past, mut removed) = (0, 0);
        for record in newest_first(mem::take(self.others.edit()), |it| it.touched) {
            let is_surplus = if !record.has_begun() {
                true
            } else if record.is_removed {
                removed += 1;
                removed > removed_games_kept
            } else if record.status == GameStatus::InProgress || record.has_unsent_ending() {
                false
            } else {
                past += 1;
                past > PAST_GAMES_KEPT
            };
            if is_surplus {
                self.archive_result(&record);
                self.edits.push(Part::Game(record.id));
            } else {
                self.others.edit().push(record);
            }
        }
    }

    fn archive_result(&mut self, dropped: &GameRecord) {
        if dropped.has_begun() && dropped.friend().is_none() {
            let archive = self.edit_archive();
            archive.add_dropped(dropped.into());
            archive.sum_up_oldest();
        }
        if let Some(step) = dropped.ladder_step() {
            self.edit_progress().merge_ladder(dropped.game.variant(), step);
        }
    }
}
