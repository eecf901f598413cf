//! Finding out what other tabs, or anything else, have done to the storage.

use std::mem;

use super::Autosave;
use crate::library::{GameId, Part, PartValue};
use crate::state::{StorageReport, Unreadable};
use crate::storage::keys::{self, key_of};
use crate::storage::{ReadError, Storage, format, read, unreadable};

/// What a scan of the storage has found.
#[derive(Default)]
pub(super) struct Scan {
    pub(super) values: Vec<PartValue>,
    /// The parts that were written without knowing this tab's version, and so must be merged.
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
        let mut scan = Scan::default();
        let mut entries = self.storage.entries(keys::is_in_save).unwrap_or_default();
        // The game in play is read first, since a newer page is sure to have written that.
        let current = entries.iter().position(|(key, _)| key == keys::CURRENT);
        current.into_iter().for_each(|index| entries.swap(0, index));
        let mut earlier = mem::take(&mut self.seen);
        self.seen.reserve(entries.len());
        for (key, text) in entries {
            match (keys::part_at(&key), earlier.remove(&key)) {
                (Some(_), Some(seen)) if seen == text => _ = self.seen.insert(key, text),
                (Some(part), seen) => self.take_text(part, (key, text), seen, &mut scan),
                _ if key.starts_with(keys::KEPT) => {
                    scan.reports.push(StorageReport::Unreadable(Unreadable::Kept));
                }
                _ => {}
            }
        }
        for gone in earlier.keys().filter_map(|key| keys::part_at(key)) {
            match gone {
                Part::Game(id) if current.is_some() => {
                    self.unsaved.remove(&gone);
                    scan.values.push(PartValue::Deleted(id));
                }
                // The site's data has been cleared. It is written again only if the player goes on.
                part => _ = self.unsaved.insert(part),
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

    /// `seen` is what this tab last knew to be at the key. It is written back if `text` is damaged.
    fn take_text(
        &mut self,
        part: Part,
        (key, mut text): (String, String),
        seen: Option<String>,
        scan: &mut Scan,
    ) {
        let is_unsaved = self.failure.is_some() && self.unsaved.contains(&part);
        match read(&part, &text) {
            // A removal always stands, since it is how the player makes room.
            Ok((value, _)) if is_unsaved && !matches!(value, PartValue::Removed(_)) => {
                scan.conflicts.push(value);
            }
            // Two tabs may change different settings at the same instant.
            Ok((value @ PartValue::Settings(_), _)) if seen.is_some() => scan.conflicts.push(value),
            Ok((value, version)) => {
                scan.values.push(value);
                self.unsaved.remove(&part);
                self.unsaved.extend((version < format::VERSION).then_some(part));
            }
            // What looks damaged to this page may be how a newer one writes.
            Err(_) if self.is_outdated => {}
            Err(ReadError::NewerVersion) => {
                self.is_outdated = true;
                scan.reports.push(StorageReport::NewerVersion);
            }
            Err(ReadError::Damaged) => {
                let moved = unreadable::set_aside(&self.storage, &key, &text);
                match seen {
                    Some(sound) if moved.and_then(|()| self.storage.set(&key, &sound)).is_ok() => {
                        scan.reports.push(StorageReport::Unreadable(Unreadable::Kept));
                        text = sound;
                    }
                    _ => {
                        self.unsaved.extend(seen.map(|_| part));
                        return scan.reports.push(StorageReport::Damaged);
                    }
                }
            }
        }
        self.seen.insert(key, text);
    }
}
