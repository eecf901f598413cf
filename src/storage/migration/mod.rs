//! Converting a save of version 1, 2 or 3, at its first load.
//!
//! A game, the settings and the game in play keep their keys, so each is replaced in one write.
//! Text under any other key is merged into the library, and deleted only once all of that is saved.
//! If that is cut short, the next load merges it again, which adds nothing twice.

mod v1;
mod v2_and_v3;

pub(super) use v2_and_v3::{read_backup, read_part};

use super::keys::key_of;
use super::{ReadError, Storage, read_versioned, unreadable};
use crate::library::{
    ChangeTimes, GameRecord, GameStatus, Library, Part, SettingChange, Starter, merging,
};
use crate::notation::fingerprint;
use v2_and_v3::{progress_without, read_archive, read_progress};

const VERSION_1: &str = "noughts:save";
const ARCHIVE: &str = "noughts:archive";
const PROGRESS: &str = "noughts:progress";
/// The fingerprint of the version 1 save that has been converted.
const IMPORTED: &str = "noughts:imported";

/// The old texts that are still in storage.
#[derive(Default)]
pub(super) struct Migration {
    texts: Vec<OldText>,
    imported: Option<u32>,
}

struct OldText {
    key: &'static str,
    text: String,
    /// What could not be read of it, if anything.
    damaged: String,
}

impl Migration {
    /// Merges the old texts into `library`. `None` if a newer version has written one of them.
    pub(super) fn start(storage: &impl Storage, library: &mut Library) -> Option<Self> {
        let (mut texts, mut values) = (Vec::new(), Vec::new());
        let mut imported = storage.get(IMPORTED).and_then(|text| text.parse().ok());
        for key in [ARCHIVE, PROGRESS, VERSION_1] {
            let Some(text) = storage.get(key) else { continue };
            let mut damaged = Vec::new();
            let read = match key {
                ARCHIVE => read_versioned(&text, |it, _| read_archive(it, &mut imported)),
                PROGRESS => read_versioned(&text, |record, _| {
                    read_progress(record, &mut |item| damaged.push(item.0.as_raw_str().to_owned()))
                }),
                // Versions 2 and 3 took this in and left it in place, as the archive has just said.
                // If it has changed since, its scores would count twice, so it is only set aside.
                _ => {
                    let (values, is_damaged) = v1::read(&text, library);
                    let earlier = imported.replace(fingerprint(&text));
                    let has_changed = earlier.is_some() && earlier != imported;
                    damaged.extend((is_damaged || has_changed).then(|| text.clone()));
                    Ok(if earlier.is_none() { values } else { Vec::new() })
                }
            };
            match read {
                Ok(read) => values.extend(read),
                Err(ReadError::Damaged) => damaged = vec![text.clone()],
                Err(ReadError::NewerVersion) => return None,
            }
            texts.push(OldText { key, text, damaged: damaged.join("\n") });
        }
        // What an earlier load has converted may have been played on since.
        values.retain(|value| {
            let part = value.part();
            !matches!(part, Part::Game(_) | Part::Current) || storage.get(&key_of(&part)).is_none()
        });
        merging::merge(library, values);
        // Versions 1 and 2 kept the choice of a toss only in the game.
        if library.current().starter() == Starter::Random && library.settings().starter().is_none()
        {
            library.edit_settings().change(SettingChange::Starter(Starter::Random), 0);
        }
        Some(Self { texts, imported })
    }

    pub(super) fn is_pending(&self) -> bool {
        !self.texts.is_empty()
    }

    /// The old text that could not be read, and has not been set aside yet.
    pub(super) fn damaged(&self) -> impl Iterator<Item = String> {
        self.texts.iter().map(|it| it.damaged.clone()).filter(|text| !text.is_empty())
    }

    /// Frees the room of the old progress that is stored anew, and says whether there was any.
    pub(super) fn shrink(&self, storage: &impl Storage, is_saved: &dyn Fn(&Part) -> bool) -> bool {
        let Some(text) = storage.get(PROGRESS).filter(|_| self.is_pending()) else { return false };
        let rest = read_versioned(&text, |record, _| progress_without(record, is_saved));
        rest.is_ok_and(|rest| rest.len() < text.len() && storage.set(PROGRESS, &rest).is_ok())
    }

    /// Deletes the old texts, once the library is saved. Version 1's goes before the archive, which
    /// may be all that knows that it has been converted.
    pub(super) fn finish(&mut self, storage: &impl Storage) {
        while let Some(OldText { key, text, damaged }) = self.texts.pop() {
            storage.remove(key);
            if !damaged.is_empty() && unreadable::keep(storage, &damaged).is_err() {
                let _ = storage.set(key, &text);
            }
            if let Some(imported) = self.imported.take() {
                let _ = storage.set(IMPORTED, &imported.to_string());
            }
        }
    }
}

/// The times for a game from a save that had none. Its ending is older than any that is dated.
fn estimated_changes(game: &GameRecord) -> ChangeTimes {
    let has_ended = game.status == GameStatus::Finished || game.result().is_some();
    ChangeTimes { ending: has_ended.into(), moves: game.date }
}
