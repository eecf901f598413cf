//! Keeps one tab and the storage in step. Other tabs may write at any time, and nothing locks.

mod reading;
mod writing;

use std::rc::Rc;

use fastrand::Rng;
use fnv::{FnvHashMap, FnvHashSet};
use noughts_coach::Query;

use super::migration::Migration;
use super::{Storage, Unavailable, keys, reviews, unreadable};
use crate::library::{Library, Part, Timestamp};
use crate::state::{
    Action, AppEvent, Refusal, SaveFailure, State, Step, StorageReport, Unreadable,
};
use reading::Scan;

pub(crate) struct Autosave<S> {
    storage: S,
    /// Storage that outlasts a reload, but not the tab.
    tab_storage: S,
    /// The text at each part's key, as this tab last read or wrote it.
    seen: FnvHashMap<String, String>,
    /// The text at [`keys::STAMP`] when this tab was last up to date.
    stamp: Option<String>,
    needs_stamp: bool,
    /// Draws the stamps.
    rng: Rng,
    /// The parts that this tab holds and the storage does not.
    unsaved: FnvHashSet<Part>,
    migration: Migration,
    failure: Option<SaveFailure>,
    /// A newer page has written, so this one never does again.
    is_outdated: bool,
}

/// Runs the reducer on whichever state is the latest.
pub(crate) type Reduce<'a> = &'a mut dyn FnMut(Action) -> Step;

impl<S: Storage> Autosave<S> {
    /// Reads the whole save, and converts it if it is of an earlier version.
    pub(crate) fn open(storage: S, tab_storage: S, seed: u64, now: Timestamp) -> (Self, Rc<State>) {
        let mut autosave = Self {
            storage,
            tab_storage,
            seen: FnvHashMap::default(),
            stamp: None,
            needs_stamp: false,
            rng: Rng::with_seed(seed),
            unsaved: FnvHashSet::default(),
            migration: Migration::default(),
            failure: None,
            is_outdated: false,
        };
        let mut library = Library::new((seed >> 32) as u32, now);
        let empty_game = library.current().id;
        let Scan { values, mut reports, .. } = autosave.scan(empty_game);
        library.load(values);
        if !autosave.is_outdated {
            reports.extend(autosave.migrate(&mut library));
        }
        // If the record of which game is in play has been lost, the first listed game is opened.
        if !autosave.seen.contains_key(keys::CURRENT)
            && library.current().id == empty_game
            && let Some(first) = library.listed().first()
        {
            library.open(first.id);
        }
        autosave.unsaved.extend(library.take_edits());
        reports.extend(autosave.save(&library));
        let report =
            |state: Rc<State>, report| state.step(Action::StorageReport(report), now).state;
        (autosave, reports.into_iter().fold(Rc::new(State::new(library, seed)), report))
    }

    /// Takes in what other tabs have saved, carries out `action`, and saves what that changed.
    /// `reduce` must run the reducer at once. All its steps are given back as one.
    pub(crate) fn send(&mut self, action: Action, state: Rc<State>, reduce: Reduce) -> Step {
        let mut step = Step::idle(state);
        if !self.is_up_to_date(step.state.library.current().id) {
            self.pull_changes(&mut step, reduce);
        }
        step.extend(reduce(action));
        self.save_and_report(&mut step, reduce);
        self.exchange_reviews(&mut step, reduce);
        // A recalled review may have added mistakes to Learn, which must be saved too.
        if !step.effects.edits.is_empty() {
            self.save_and_report(&mut step, reduce);
        }
        step
    }

    /// Takes in what other tabs have saved. They may have made room, so a failed save is retried.
    /// Otherwise only what had to be merged is written.
    pub(crate) fn sync(&mut self, state: Rc<State>, reduce: Reduce) -> Step {
        let mut step = Step::idle(state);
        self.pull_changes(&mut step, reduce);
        if self.failure.is_some() || !step.effects.edits.is_empty() {
            self.save_and_report(&mut step, reduce);
        }
        step
    }

    /// All the stored text that could not be read.
    pub(crate) fn unreadable_text(&self) -> String {
        let texts = unreadable::collect(&self.storage).into_iter().map(|(_, text)| text);
        texts.chain(self.migration.damaged()).collect::<Vec<_>>().join("\n")
    }

    /// Removes the unreadable text from storage, and returns the action that reports it.
    pub(crate) fn discard_unreadable(&self) -> Action {
        let (keys, texts): (Vec<_>, Vec<_>) =
            unreadable::collect(&self.storage).into_iter().unzip();
        keys.iter().for_each(|key| self.storage.remove(key));
        Action::StorageReport(StorageReport::Unreadable(Unreadable::Discarded(Rc::new(texts))))
    }

    /// Puts discarded text back into storage, and returns the action that reports it.
    pub(crate) fn put_back_unreadable(&self, texts: &[String]) -> Action {
        match texts.iter().try_for_each(|text| unreadable::keep(&self.storage, text)) {
            Ok(()) => Action::StorageReport(StorageReport::Unreadable(Unreadable::Kept)),
            Err(Unavailable) => AppEvent::Refused(Refusal::StorageFull).into(),
        }
    }

    fn migrate(&mut self, library: &mut Library) -> Option<StorageReport> {
        let Some(migration) = Migration::start(&self.storage, library) else {
            self.is_outdated = true;
            return Some(StorageReport::NewerVersion);
        };
        self.migration = migration;
        self.migration.damaged().next().map(|_| StorageReport::Damaged)
    }

    fn pull_changes(&mut self, step: &mut Step, reduce: Reduce) {
        let Scan { values, conflicts, reports } = self.scan(step.state.library.current().id);
        if !values.is_empty() || !conflicts.is_empty() {
            step.extend(reduce(Action::OtherTabSaved { values, conflicts }));
        }
        for report in reports {
            step.extend(reduce(Action::StorageReport(report)));
        }
    }

    fn save_and_report(&mut self, step: &mut Step, reduce: Reduce) {
        self.unsaved.extend(step.effects.edits.drain(..));
        if let Some(report) = self.save(&step.state.library) {
            step.extend(reduce(Action::StorageReport(report)));
        }
    }

    /// Stores a review that has just been made, or hands over the one that is waited for.
    fn exchange_reviews(&self, step: &mut Step, reduce: Reduce) {
        if let Some((game, review)) = step.effects.review.take() {
            let library = &step.state.library;
            // Looking at somebody's link leaves nothing on the device.
            if reviews::is_of_kept_game(library, &game)
                && !self.is_outdated
                && self.failure.is_none()
            {
                reviews::drop_orphans(&self.storage, library);
                reviews::keep(&self.storage, &game, &review);
            } else {
                reviews::keep(&self.tab_storage, &game, &review);
            }
        } else if let Some(job) = step.state.job().filter(|job| job.request.query == Query::Review)
            && let Some(review) = reviews::recall(&self.storage, &job.request.game)
                .or_else(|| reviews::recall(&self.tab_storage, &job.request.game))
        {
            step.extend(reduce(Action::ReviewReply(job, Some(review.into()))));
        }
    }
}
