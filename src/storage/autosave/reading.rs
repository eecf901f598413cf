//! Finding out what other tabs, or anything else, have done to the storage.

use super::Autosave;
use crate::library::{GameId, Part, PartValue};
use crate::state::{StorageReport, Unreadable};
use crate::storage::keys::{self, key_of};
use crate::storage::{ReadError, Storage, Unavailable, format, read, unreadable};

/// What a scan of the storage has found.
#[derive(Default)]
pub(super) struct Scan {
    pub(super) values: Vec<PartValue>,
    /// The parts that were written without knowing this tab's version, and so must be merged with
    /// it.
    pub(super) conflicts: Vec<PartValue>,
    pub(super) reports: Vec<StorageReport>,
}

impl<S: Storage> Autosave<S> {
    /// Whether no other tab has saved since this one looked. It reads four keys, so a move takes no
    /// longer for every game that is kept.
    pub(super) fn is_up_to_date(&self, in_play: GameId) -> bool {
        let keys = [Part::Current, Part::Game(in_play), Part::Settings].map(|part| key_of(&part));
        self.stamp.is_some()
            && self.storage.get(keys::STAMP) == self.stamp
            && keys.iter().all(|key| self.storage.get(key).as_ref() == self.seen.get(key))
    }

    pub(super) fn scan(&mut self, in_play: GameId) -> Scan {
        self.stamp = self.storage.get(keys::STAMP);
        let is_wiped = self.storage.get(keys::CURRENT).is_none();
        let mut scan = Scan::default();
        for key in self.all_keys() {
            let is_set_aside = key.starts_with(keys::KEPT);
            scan.reports
                .extend(is_set_aside.then_some(StorageReport::Unreadable(Unreadable::Kept)));
            let Some(part) = keys::part_at(&key) else { continue };
            match (self.storage.get(&key), part) {
                (text, _) if text.as_ref() == self.seen.get(&key) => {}
                (Some(text), part) => self.take_text(part, key, text, &mut scan),
                (None, Part::Game(id)) if !is_wiped => {
                    self.seen.remove(&key);
                    self.unsaved.remove(&Part::Game(id));
                    scan.values.push(PartValue::Deleted(id));
                }
                // The site's data has been cleared. It is written again only if the player goes on.
                (None, part) => {
                    self.seen.remove(&key);
                    self.unsaved.insert(part);
                }
            }
        }
        // A game that only this tab has stays on its board, whichever the others turn to.
        if self.failure.is_some() && self.unsaved.contains(&Part::Game(in_play)) {
            for values in [&mut scan.values, &mut scan.conflicts] {
                values.retain(|value| !matches!(value, PartValue::Current { .. }));
            }
        }
        scan
    }

    /// Every key that is stored, or was. That of the game in play comes first, since a newer page
    /// is sure to have written it.
    fn all_keys(&self) -> Vec<String> {
        let Ok(mut keys) = self.storage.keys() else { return Vec::new() };
        keys.retain(|key| !self.seen.contains_key(key));
        keys.extend(self.seen.keys().cloned());
        if let Some(index) = keys.iter().position(|key| key == keys::CURRENT) {
            keys.swap(0, index);
        }
        keys
    }

    fn take_text(&mut self, part: Part, key: String, text: String, scan: &mut Scan) {
        match read(&part, &text) {
            Ok((value, _)) if self.conflicts(&part, &value) => scan.conflicts.push(value),
            Ok((value, version)) => {
                scan.values.push(value);
                if version == format::VERSION {
                    self.unsaved.remove(&part);
                } else {
                    self.unsaved.insert(part);
                }
            }
            Err(ReadError::NewerVersion) if self.is_outdated => {}
            Err(ReadError::NewerVersion) => {
                self.is_outdated = true;
                scan.reports.push(StorageReport::NewerVersion);
            }
            // What looks damaged to this page may be how a newer one writes.
            Err(ReadError::Damaged) if self.is_outdated => return,
            Err(ReadError::Damaged) => return scan.reports.push(self.repair(part, &key, &text)),
        }
        self.seen.insert(key, text);
    }

    /// Whether a stored part must be merged with this tab's version. It must if that is unsaved,
    /// unless it is a removal, which is how the player makes room. The settings always are, since
    /// two tabs may change different ones at the same instant.
    fn conflicts(&self, part: &Part, value: &PartValue) -> bool {
        match value {
            PartValue::Removed(_) => false,
            PartValue::Settings(_) if self.seen.contains_key(&key_of(part)) => true,
            _ => self.failure.is_some() && self.unsaved.contains(part),
        }
    }

    /// Moves damaged text aside, and writes back what this tab last knew to be there.
    fn repair(&mut self, part: Part, key: &str, damaged: &str) -> StorageReport {
        let set_aside = unreadable::set_aside(&self.storage, key, damaged);
        let written =
            self.seen.get(key).map(|sound| set_aside.and_then(|()| self.storage.set(key, sound)));
        match written {
            Some(Ok(())) => StorageReport::Unreadable(Unreadable::Kept),
            Some(Err(Unavailable)) => {
                self.seen.remove(key);
                self.unsaved.insert(part);
                StorageReport::Damaged
            }
            None => StorageReport::Damaged,
        }
    }
}
