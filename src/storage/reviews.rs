//! Stored reviews. Each can be made again, so they are left out of backups, and are deleted when
//! anything else needs the room.

use fnv::FnvHashMap;
use noughts::Game;
use noughts_coach::Review;

use super::Storage;
use super::keys::REVIEW;
use crate::library::Library;
use crate::notation::write_game;

/// The stored review of `game`. `None` if there is none, or it is damaged or of another edition.
pub(super) fn recall(storage: &impl Storage, game: &Game) -> Option<Review> {
    Review::read(&storage.get(&key_of(game))?, game).filter(|review| review.progress.is_none())
}

pub(super) fn is_of_kept_game(library: &Library, game: &Game) -> bool {
    library.records().any(|record| record.game.has_moves_of(game))
}

pub(super) fn keep(storage: &impl Storage, game: &Game, review: &Review) {
    // If there is no room, the review is simply made again next time.
    let _ = storage.set(&key_of(game), &review.text);
}

/// Deletes the reviews of games that have been removed or played on.
pub(super) fn drop_orphans(storage: &impl Storage, library: &Library) {
    let mut orphans = stored(storage);
    if !orphans.is_empty() {
        library.records().for_each(|record| _ = orphans.remove(&key_of(&record.game)));
        orphans.keys().for_each(|key| storage.remove(key));
    }
}

pub(super) fn drop_all(storage: &impl Storage) {
    stored(storage).keys().for_each(|key| storage.remove(key));
}

fn stored(storage: &impl Storage) -> FnvHashMap<String, String> {
    storage.entries(|key| key.starts_with(REVIEW)).unwrap_or_default().into_iter().collect()
}

fn key_of(game: &Game) -> String {
    REVIEW.to_owned() + &write_game(game)
}
