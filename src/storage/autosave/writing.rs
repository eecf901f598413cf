//! Writing what has changed, in an order that leaves a whole save wherever the room runs out.

use std::mem;
use std::rc::Rc;

use super::Autosave;
use crate::library::{Library, Part};
use crate::state::{SaveFailure, StorageReport};
use crate::storage::keys::{self, key_of};
use crate::storage::{ReadError, Storage, Unavailable, format, read, reviews, unreadable};

impl<S: Storage> Autosave<S> {
    /// Saves the unsaved parts. It returns a report only when the failure to save has begun,
    /// changed or ended.
    pub(super) fn save(&mut self, library: &Library) -> Option<StorageReport> {
        let is_saved = self.unsaved.is_empty() && !self.migration.is_pending();
        if self.is_outdated || (is_saved && self.failure.is_none()) {
            return None;
        }
        if library.trash().any(|record| self.unsaved.contains(&Part::Game(record.id))) {
            reviews::drop_orphans(&self.storage, library);
        }
        let (mut written, mut may_fit) = (self.write_unsaved(library), true);
        while written.is_err() && may_fit {
            self.make_room(library);
            may_fit = self.migration.shrink(&self.storage, &|part| !self.unsaved.contains(part));
            written = self.write_unsaved(library);
        }
        if written.is_ok() {
            self.migration.finish(&self.storage);
        }
        if mem::take(&mut self.needs_stamp) {
            self.write_stamp();
        }
        let failure = written.err().map(|Unavailable| SaveFailure {
            is_blocked: self.seen.is_empty() && self.storage.entries(|_| false).is_err(),
            unsaved: Rc::new(self.unsaved.clone()),
        });
        (failure != self.failure).then(|| {
            self.failure.clone_from(&failure);
            StorageReport::Saving(failure)
        })
    }

    /// Writes each part after those that it depends on, and deletes a game only once whatever
    /// replaces it is stored.
    fn write_unsaved(&mut self, library: &Library) -> Result<(), Unavailable> {
        // On a first visit these two are not stored yet. Otherwise they cost no write.
        let first = [Part::Game(library.current().id), Part::Current];
        self.unsaved.extend(first.clone());
        let others = self.unsaved.iter().filter(|part| !first.contains(part)).cloned();
        let (last, rest): (Vec<_>, Vec<_>) =
            others.partition(|part| *part == Part::Scores || library.value(part).is_none());
        first.iter().chain(&rest).chain(&last).try_for_each(|part| self.write(part, library))
    }

    /// Deletes the reviews, and makes the writes that need no room: removals, and records that have
    /// not grown.
    fn make_room(&mut self, library: &Library) {
        if self.failure.is_none() {
            reviews::drop_all(&self.storage);
        }
        for part in self.unsaved.clone() {
            let Some(stored) = self.seen.get(&key_of(&part)) else { continue };
            let needs_no_room = match (&part, library.value(&part)) {
                (Part::Current | Part::Scores, _) => false,
                (_, Some(value)) => format::write(&value, None).0.len() <= stored.len(),
                (part, None) => matches!(*part, Part::Game(id) if library.is_in_trash(id)),
            };
            if needs_no_room {
                // If even this fails, the part stays unsaved.
                let _ = self.write(&part, library);
            }
        }
    }

    fn write(&mut self, part: &Part, library: &Library) -> Result<(), Unavailable> {
        let (key, text) = (key_of(part), library.value(part).map(|it| format::write(&it, None).0));
        if text.as_ref() != self.seen.get(&key) {
            // Damaged text that there was no room to move is not written over.
            if !self.seen.contains_key(&key)
                && let Some(unknown) = self.storage.get(&key)
                && matches!(read(part, &unknown), Err(ReadError::Damaged))
            {
                unreadable::set_aside(&self.storage, &key, &unknown)?;
            }
            if let Some(text) = text {
                self.storage.set(&key, &text)?;
                self.seen.insert(key, text);
            } else {
                self.storage.remove(&key);
                self.seen.remove(&key);
            }
            self.needs_stamp |= *part != Part::Game(library.current().id);
        }
        self.unsaved.remove(part);
        Ok(())
    }

    /// Tells the other tabs to read everything again, as a missing stamp also does. Every stamp has
    /// ten digits, so one always fits in the place of another.
    fn write_stamp(&mut self) {
        let stamp = self.rng.u32(1_000_000_000..).to_string();
        self.stamp = self.storage.set(keys::STAMP, &stamp).is_ok().then_some(stamp);
        if self.stamp.is_none() {
            self.storage.remove(keys::STAMP);
        }
    }
}
