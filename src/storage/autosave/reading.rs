//! Finding out what other tabs, or anything else, have done to the storage.

use super::Autosave;
use crate::library::{GameId, Part, PartValue};
use crate::state::{StorageReport, Unreadable};
use crate::storage::keys::{self, key_of};
use crate::storage::{ReadError, Storage, Unavailable, read, unreadable};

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
    pub(super) fn scan(&mut self, in_play: GameId) -> Scan {
        let mut scan = Scan::default();
        let is_wiped = self.storage.get(&key_of(Part::Current)).is_none();
        for part in self.all_parts() {
            match (self.storage.get(&key_of(part)), part) {
                (Some(text), _) if self.seen.get(&part) == Some(&text) => {}
                (Some(text), _) => self.take_text(part, text, &mut scan),
                (None, Part::Game(id)) if !is_wiped => {
                    self.seen.remove(&part);
                    self.unsaved.remove(&part);
                    scan.values.push(PartValue::GameDropped(id));
                }
                // The site's data has been cleared. It is written again only if the player goes on.
                (None, _) => {
                    self.seen.remove(&part);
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

    /// Every part that is stored, or was. `Current` comes first, since a newer page writes that
    /// first.
    fn all_parts(&self) -> Vec<Part> {
        let Ok(keys) = self.storage.keys() else { return Vec::new() };
        let unseen = keys
            .iter()
            .filter_map(|key| keys::part_at(key))
            .filter(|part| !self.seen.contains_key(part));
        let mut parts: Vec<_> = unseen.chain(self.seen.keys().copied()).collect();
        if let Some(index) = parts.iter().position(|&part| part == Part::Current) {
            parts.swap(0, index);
        }
        parts
    }

    fn take_text(&mut self, part: Part, text: String, scan: &mut Scan) {
        match read(part, &text) {
            Ok((value, version)) if self.conflicts(part, &value, version) => {
                scan.conflicts.push(value);
                self.unsaved.insert(part);
            }
            Ok((value, _)) => {
                scan.values.push(value);
                self.unsaved.remove(&part);
            }
            Err(ReadError::NewerVersion) => {
                self.is_outdated = true;
                scan.reports.push(StorageReport::NewerVersion);
            }
            // What looks damaged to this page may be how a newer one writes.
            Err(ReadError::Damaged) if self.is_outdated => return,
            Err(ReadError::Damaged) => return scan.reports.push(self.repair(part, &text)),
        }
        self.seen.insert(part, text);
    }

    /// Whether a stored part must be merged with this tab's version. It must if this tab could not
    /// save its own, or if an older page wrote over it. A removal never conflicts, since it is how
    /// the player makes room.
    fn conflicts(&self, part: Part, value: &PartValue, version: u64) -> bool {
        let is_removal = matches!(value, PartValue::Game(record) if record.is_removed);
        let is_older = |ours: &String| read(part, ours).is_ok_and(|(_, ours)| version < ours);
        let is_unsaved = self.failure.is_some() && self.unsaved.contains(&part);
        !is_removal && (is_unsaved || self.seen.get(&part).is_some_and(is_older))
    }

    /// Moves damaged text aside, and writes back what this tab last knew to be there.
    fn repair(&mut self, part: Part, damaged: &str) -> StorageReport {
        let key = key_of(part);
        let set_aside = unreadable::set_aside(&self.storage, &key, damaged);
        let written = self
            .seen
            .get(&part)
            .map(|sound| set_aside.and_then(|()| self.storage.set(&key, sound)));
        match written {
            Some(Ok(())) => StorageReport::Unreadable(Unreadable::Kept),
            Some(Err(Unavailable)) => {
                self.seen.remove(&part);
                self.unsaved.insert(part);
                StorageReport::Damaged
            }
            None => StorageReport::Damaged,
        }
    }
}
