//! Keeps one tab and the storage in step. Other tabs may write at any time, and nothing locks.

use std::rc::Rc;

use fnv::{FnvHashMap, FnvHashSet};

use super::keys::{self, key_of};
use super::{ReadError, Storage, Unavailable, import, read, unreadable, v2, v3};
use crate::library::{Entry, Library, Part, SettingChange, Starter, Timestamp};
use crate::state::{Action, General, Refusal, State, Step, StorageReport, Unreadable};

pub(crate) struct Autosave<S> {
    storage: S,
    /// Each part's text, as this tab last read or wrote it.
    seen: FnvHashMap<Part, String>,
    /// The parts that this tab holds and the storage does not.
    unsaved: FnvHashSet<Part>,
    is_failing: bool,
    /// A newer page has written, so this one never does again.
    is_outdated: bool,
}

/// Runs the reducer on whichever state is the latest.
pub(crate) type Reduce<'a> = &'a mut dyn FnMut(Action) -> Step;

/// What a look at the storage has found.
#[derive(Default)]
struct Findings {
    entries: Vec<Entry>,
    reports: Vec<StorageReport>,
}

impl<S: Storage> Autosave<S> {
    /// Reads the whole save, and takes in what is new in a version 1 save.
    pub(crate) fn open(storage: S, seed: u64, now: Timestamp) -> (Self, Rc<State>) {
        let mut autosave = Self {
            storage,
            seen: FnvHashMap::default(),
            unsaved: FnvHashSet::default(),
            is_failing: false,
            is_outdated: false,
        };
        let mut library = Library::new((seed >> 32) as u32, now);
        let empty_game = library.current().id;
        let Findings { entries, mut reports } = autosave.look();
        library.adopt(entries);
        // For when the record of which game is in play has been lost.
        let is_lost = !autosave.seen.contains_key(&Part::Current);
        let likeliest = is_lost.then(|| library.listed().first().map(|record| record.id)).flatten();
        if let Some(text) = autosave.storage.get(keys::VERSION_1).filter(|_| !autosave.is_outdated)
        {
            reports.extend(import::import_changes(&mut library, &text));
        }
        if let Some(id) = likeliest.filter(|_| library.current().id == empty_game) {
            library.open(id);
        }
        // Older saves kept that choice only in the game.
        if library.current().starter() == Starter::Random && library.settings().starter().is_none()
        {
            library.edit_settings().change(SettingChange::Starter(Starter::Random), 0);
        }
        autosave.unsaved.extend(library.take_edits());
        reports.extend(autosave.save(&library));
        if unreadable::exists(&autosave.storage, &library) {
            reports.push(StorageReport::Unreadable(Unreadable::Kept));
        }
        let state = Rc::new(State::new(library, seed));
        (
            autosave,
            reports.into_iter().fold(state, |state, it| state.step(Action::Storage(it), now).state),
        )
    }

    /// Takes in what other tabs have saved, carries out `action`, and saves what that changed.
    /// `reduce` must run the reducer at once. All its steps are given back as one.
    pub(crate) fn send(&mut self, action: Action, state: Rc<State>, reduce: Reduce) -> Step {
        // A move must not take longer for every game that is kept, so it looks at five keys first.
        let in_play = [
            Part::Current,
            Part::Game(state.library.current().id),
            Part::Settings,
            Part::Progress,
            Part::Archive,
        ];
        let is_as_seen =
            |part: Part| self.storage.get(&key_of(part)).as_ref() == self.seen.get(&part);
        let mut step = Step::idle(state);
        if !(action.is_within_game() && in_play.into_iter().all(is_as_seen)) {
            self.mirror(&mut step, reduce);
        }
        step.extend(reduce(action));
        self.unsaved.extend(&step.effects.edits);
        self.save_and_report(&mut step, reduce);
        step
    }

    /// Takes in what other tabs have saved. They may have made room, so a failed save is retried.
    pub(crate) fn sync(&mut self, state: Rc<State>, reduce: Reduce) -> Step {
        let mut step = Step::idle(state);
        self.mirror(&mut step, reduce);
        if self.is_failing {
            self.save_and_report(&mut step, reduce);
        }
        step
    }

    /// All the stored text that could not be read.
    pub(crate) fn unreadable_text(&self, library: &Library) -> String {
        let texts = unreadable::collect(&self.storage, library).into_iter().map(|(_, text)| text);
        texts.collect::<Vec<_>>().join("\n")
    }

    /// Takes that text out of storage, and gives the action that tells of it.
    pub(crate) fn discard_unreadable(&self, library: &Library) -> Action {
        let texts = unreadable::discard(&self.storage, library);
        Action::Storage(StorageReport::Unreadable(Unreadable::Discarded(Rc::new(texts))))
    }

    /// Undoes that.
    pub(crate) fn put_back_unreadable(&self, texts: &[(String, String)]) -> Action {
        match unreadable::put_back(&self.storage, texts) {
            Ok(()) => Action::Storage(StorageReport::Unreadable(Unreadable::Kept)),
            Err(Unavailable) => General::Refused(Refusal::StorageFull).into(),
        }
    }

    fn mirror(&mut self, step: &mut Step, reduce: Reduce) {
        let Findings { entries, reports } = self.look();
        if !entries.is_empty() {
            step.extend(reduce(Action::Mirror(entries)));
        }
        for report in reports {
            step.extend(reduce(Action::Storage(report)));
        }
    }

    fn save_and_report(&mut self, step: &mut Step, reduce: Reduce) {
        if let Some(report) = self.save(&step.state.library) {
            step.extend(reduce(Action::Storage(report)));
        }
    }

    /// Every part that is stored, or was. The one that a newer page writes first comes first.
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

    fn look(&mut self) -> Findings {
        let mut findings = Findings::default();
        let is_wiped = self.storage.get(&key_of(Part::Current)).is_none();
        for part in self.all_parts() {
            match (self.storage.get(&key_of(part)), part) {
                (Some(text), _) if self.seen.get(&part) == Some(&text) => {}
                (Some(text), _) => self.take_text(part, text, &mut findings),
                (None, Part::Game(id)) if !is_wiped => {
                    self.seen.remove(&part);
                    findings.entries.push(Entry::GameDropped(id));
                }
                // The site's data has been cleared. It is written again only if the player goes on.
                (None, _) => {
                    self.seen.remove(&part);
                    self.unsaved.insert(part);
                }
            }
        }
        findings
    }

    fn take_text(&mut self, part: Part, text: String, findings: &mut Findings) {
        match read(part, &text) {
            Ok((entry, _)) => findings.entries.push(entry),
            Err(ReadError::NewerVersion) => {
                self.is_outdated = true;
                findings.reports.push(StorageReport::NewerVersion);
            }
            // What looks damaged to this page may be how a newer one writes.
            Err(ReadError::Damaged) if self.is_outdated => return,
            Err(ReadError::Damaged) => return findings.reports.push(self.repair(part, &text)),
        }
        self.unsaved.remove(&part);
        self.seen.insert(part, text);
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

    /// Reports only when saving starts to fail, or works again.
    fn save(&mut self, library: &Library) -> Option<StorageReport> {
        if self.is_outdated || (self.unsaved.is_empty() && !self.is_failing) {
            return None;
        }
        let was_failing = self.is_failing;
        self.is_failing = self.write_unsaved(library).is_err();
        match (was_failing, self.is_failing) {
            (false, true) => Some(StorageReport::SaveFailed),
            (true, false) => Some(StorageReport::SavingAgain),
            _ => None,
        }
    }

    /// Games come first and deletions last, so what is stored is whole wherever this stops.
    fn write_unsaved(&mut self, library: &Library) -> Result<(), Unavailable> {
        self.stop_older_pages()?;
        // On a first visit these two are not stored yet. Otherwise they cost no write.
        self.unsaved.extend([Part::Game(library.current().id), Part::Current]);
        let mut dropped = Vec::new();
        let games = self.unsaved.iter().copied().filter(|part| matches!(part, Part::Game(_)));
        let rest = [Part::Archive, Part::Settings, Part::Progress, Part::Current]
            .into_iter()
            .filter(|part| self.unsaved.contains(part));
        for part in games.chain(rest).collect::<Vec<_>>() {
            let previous = self.seen.get(&part);
            match v3::write(part, library) {
                None => dropped.push(part),
                Some(text) => {
                    if previous != Some(&text) {
                        self.write(part, text)?;
                    }
                    self.unsaved.remove(&part);
                }
            }
        }
        for part in dropped {
            self.storage.remove(&key_of(part));
            self.seen.remove(&part);
            self.unsaved.remove(&part);
        }
        Ok(())
    }

    /// A page of version 2 reads this record before every action, and writes nothing once it is
    /// newer. Only its version changes, so this needs no room.
    fn stop_older_pages(&mut self) -> Result<(), Unavailable> {
        match self.seen.get(&Part::Current).map(|text| read(Part::Current, text)) {
            Some(Ok((Entry::Current { device, game }, v2::VERSION))) => {
                self.write(Part::Current, v3::write_current(device, game))
            }
            _ => Ok(()),
        }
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
}
