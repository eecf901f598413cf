//! Writing what has changed, in an order that leaves a whole save wherever the room runs out.

use super::Autosave;
use crate::library::{Library, Part, PartValue};
use crate::state::{SaveFailure, StorageReport};
use crate::storage::keys::key_of;
use crate::storage::{ReadError, Storage, Unavailable, read, reviews, unreadable, v2, v3};

impl<S: Storage> Autosave<S> {
    /// Saves the unsaved parts. It returns a report only when the failure to save has begun,
    /// changed or ended.
    pub(super) fn save(&mut self, library: &Library) -> Option<StorageReport> {
        if self.is_outdated || (self.unsaved.is_empty() && self.failure.is_none()) {
            return None;
        }
        let failure = self.write_unsaved(library).err().map(|Unavailable| SaveFailure {
            is_blocked: self.storage.keys().is_err(),
            games: library
                .records()
                .map(|it| it.id)
                .filter(|&id| self.unsaved.contains(&Part::Game(id)))
                .collect(),
        });
        (failure != self.failure).then(|| {
            self.failure.clone_from(&failure);
            StorageReport::Saving(failure)
        })
    }

    /// Deletes the dropped games first, and then writes their results into the room that this
    /// frees. If that fails, the games are put back.
    pub(super) fn clear_out_dropped(&mut self, library: &Library) -> Result<(), Unavailable> {
        let stored = |part| Some((part, self.seen.get(&part)?.clone()));
        let dropped: Vec<_> =
            self.unsaved_games(library, false).into_iter().filter_map(stored).collect();
        let Some((part, text)) = dropped.first() else { return Ok(()) };
        // A storage that refuses even what it holds already would not take the results either.
        self.storage.set(&key_of(*part), text)?;
        for (part, _) in &dropped {
            self.storage.remove(&key_of(*part));
        }
        if self.write_parts(&[Part::Progress, Part::Archive], library).is_err() {
            return dropped
                .iter()
                .try_for_each(|(part, text)| self.storage.set(&key_of(*part), text));
        }
        dropped.into_iter().for_each(|(part, _)| self.delete(part));
        Ok(())
    }

    /// Writes each part after the parts that it refers to, and deletes a game only once its result
    /// is in the archive.
    fn write_unsaved(&mut self, library: &Library) -> Result<(), Unavailable> {
        self.stop_older_pages()?;
        // On a first visit these two are not stored yet. Otherwise they cost no write.
        let in_play = Part::Game(library.current().id);
        self.unsaved.extend([in_play, Part::Current]);
        let first = self.write_parts(&[in_play, Part::Current, Part::Progress], library);
        let settings = self.write_part(Part::Settings, library);
        first?;
        self.write_parts(&self.unsaved_games(library, true), library)?;
        self.write_part(Part::Archive, library)?;
        let dropped = self.unsaved_games(library, false);
        if dropped.iter().any(|part| self.seen.contains_key(part)) {
            reviews::drop_orphans(&self.storage, library);
        }
        dropped.into_iter().for_each(|part| self.delete(part));
        settings
    }

    /// Raises the version of the `Current` record, which stops a page of version 2 from writing.
    /// The text keeps its length, so this needs no room.
    fn stop_older_pages(&mut self) -> Result<(), Unavailable> {
        match self.seen.get(&Part::Current).map(|text| read(Part::Current, text)) {
            Some(Ok((PartValue::Current { device, game }, v2::VERSION))) => {
                self.write(Part::Current, v3::write_current(device, game))
            }
            _ => Ok(()),
        }
    }

    /// The unsaved games that the library still has, or with `are_kept` false those that it has
    /// dropped.
    pub(super) fn unsaved_games(&self, library: &Library, are_kept: bool) -> Vec<Part> {
        let is_wanted =
            |part: &Part| matches!(*part, Part::Game(id) if library.get(id).is_some() == are_kept);
        self.unsaved.iter().copied().filter(is_wanted).collect()
    }

    fn write_parts(&mut self, parts: &[Part], library: &Library) -> Result<(), Unavailable> {
        parts.iter().try_for_each(|&part| self.write_part(part, library))
    }

    fn write_part(&mut self, part: Part, library: &Library) -> Result<(), Unavailable> {
        if self.unsaved.contains(&part)
            && let Some(text) = v3::write(part, library)
            && self.seen.get(&part) != Some(&text)
        {
            self.write(part, text)?;
        }
        self.unsaved.remove(&part);
        Ok(())
    }

    fn write(&mut self, part: Part, text: String) -> Result<(), Unavailable> {
        let key = key_of(part);
        // Damaged text that there was no room to move is not written over.
        if !self.seen.contains_key(&part)
            && let Some(unknown) = self.storage.get(&key)
            && matches!(read(part, &unknown), Err(ReadError::Damaged))
        {
            unreadable::set_aside(&self.storage, &key, &unknown)?;
        }
        self.storage.set(&key, &text)?;
        self.seen.insert(part, text);
        Ok(())
    }

    fn delete(&mut self, part: Part) {
        self.storage.remove(&key_of(part));
        self.seen.remove(&part);
        self.unsaved.remove(&part);
    }
}
