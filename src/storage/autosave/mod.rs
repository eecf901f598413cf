//! Keeps one tab and the storage in step. Other tabs may write at any time, and nothing locks.

mod reading;
mod writing;

use std::rc::Rc;

use fnv::{FnvHashMap, FnvHashSet};

use super::keys::{self, key_of};
use super::reviews::{self, EvictReviewsWhenFull};
use super::{Storage, Unavailable, import, unreadable};
use crate::library::{Library, Part, SettingChange, Starter, Timestamp};
use crate::state::{
    Action, AppEvent, Refusal, SaveFailure, State, Step, StorageReport, Unreadable, study,
};
use reading::Scan;

pub(crate) struct Autosave<S> {
    storage: EvictReviewsWhenFull<S>,
    /// Storage that outlasts a reload, but not the tab.
    tab_storage: S,
    /// Each part's text, as this tab last read or wrote it.
    seen: FnvHashMap<Part, String>,
    /// The parts that this tab holds and the storage does not.
    unsaved: FnvHashSet<Part>,
    failure: Option<SaveFailure>,
    /// A newer page has written, so this one never does again.
    is_outdated: bool,
}

/// Runs the reducer on whichever state is the latest.
pub(crate) type Reduce<'a> = &'a mut dyn FnMut(Action) -> Step;

impl<S: Storage> Autosave<S> {
    /// Reads the whole save, and takes in what is new in a version 1 save.
    pub(crate) fn open(storage: S, tab_storage: S, seed: u64, now: Timestamp) -> (Self, Rc<State>) {
        let mut autosave = Self {
            storage: EvictReviewsWhenFull(storage),
            tab_storage,
            seen: FnvHashMap::default(),
            unsaved: FnvHashSet::default(),
            failure: None,
            is_outdated: false,
        };
        let mut library = Library::new((seed >> 32) as u32, now);
        let empty_game = library.current().id;
        let Scan { values, mut reports, .. } = autosave.scan(empty_game);
        library.load(values);
        // If the record of which game is in play has been lost, the first listed game is opened.
        let is_lost = !autosave.seen.contains_key(&Part::Current);
        let likeliest = is_lost.then(|| library.listed().first().map(|record| record.id)).flatten();
        if let Some(text) = autosave.storage.get(keys::VERSION_1).filter(|_| !autosave.is_outdated)
        {
            reports.extend(import::import_changes(&mut library, &text));
        }
        if let Some(id) = likeliest.filter(|_| library.current().id == empty_game) {
            library.open(id);
        }
        // Older saves kept a random starter only in the game, so it is copied to the settings.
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
            reports
                .into_iter()
                .fold(state, |state, it| state.step(Action::StorageReport(it), now).state),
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
            self.pull_changes(&mut step, reduce);
        }
        step.extend(reduce(action));
        self.save_and_report(&mut step, reduce);
        self.make_room(&mut step, reduce);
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
        // Room is made only when there is a removed game, or two tabs with full storage could
        // trigger each other for ever.
        if step.state.library.records().any(|record| record.is_removed) {
            self.make_room(&mut step, reduce);
        }
        step
    }

    /// All the stored text that could not be read.
    pub(crate) fn unreadable_text(&self, library: &Library) -> String {
        let texts = unreadable::collect(&self.storage, library).into_iter().map(|(_, text)| text);
        texts.collect::<Vec<_>>().join("\n")
    }

    /// Removes the unreadable text from storage, and returns the action that reports it.
    pub(crate) fn discard_unreadable(&self, library: &Library) -> Action {
        let texts = unreadable::discard(&self.storage, library);
        Action::StorageReport(StorageReport::Unreadable(Unreadable::Discarded(Rc::new(texts))))
    }

    /// Puts discarded text back into storage, and returns the action that reports it.
    pub(crate) fn put_back_unreadable(&self, texts: &[(String, String)]) -> Action {
        match unreadable::put_back(&self.storage, texts) {
            Ok(()) => Action::StorageReport(StorageReport::Unreadable(Unreadable::Kept)),
            Err(Unavailable) => AppEvent::Refused(Refusal::StorageFull).into(),
        }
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
            if reviews::is_of_kept_game(library, &game) && !self.is_outdated {
                reviews::drop_orphans(&self.storage, library);
                reviews::keep(&self.storage, &game, &review);
            } else {
                reviews::keep(&self.tab_storage, &game, &review);
            }
        } else if let Some(game) = step.state.wanted_review()
            && let Some(review) = reviews::recall(&self.storage, &game)
                .or_else(|| reviews::recall(&self.tab_storage, &game))
        {
            step.extend(reduce(study::Action::Recalled(review.into()).into()));
        }
    }

    /// If storage is full, drops the removed games and tries to save again.
    fn make_room(&mut self, step: &mut Step, reduce: Reduce) {
        if self.is_outdated || self.failure.as_ref().is_none_or(|failure| failure.is_blocked) {
            return;
        }
        step.extend(reduce(Action::StorageReport(StorageReport::NeedsRoom)));
        self.unsaved.extend(step.effects.edits.drain(..));
        let library = &step.state.library;
        if !self.unsaved_games(library, false).is_empty() && self.clear_out_dropped(library).is_ok()
        {
            self.save_and_report(step, reduce);
        }
    }
}
