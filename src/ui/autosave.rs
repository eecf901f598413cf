//! This tab's dealings with the save, which other tabs may change at any time.

use std::cell::{Cell, RefCell};
use std::ops::Deref;

use crate::platform::storage::{self, Unavailable};
use crate::state::{Action, Saved, State, save};

#[derive(Default, PartialEq)]
pub(super) struct Autosave {
    /// The stored text as this tab last read or wrote it.
    seen: RefCell<Option<String>>,
    /// This tab wrote `seen`, so it needs no checking before it is overwritten.
    is_own: Cell<bool>,
    saved_edits: Cell<u32>,
    has_failed: Cell<bool>,
}

impl Autosave {
    pub(super) fn load<S: Deref<Target = State>>(dispatch: &mut impl FnMut(Action) -> S) -> Self {
        let mut autosave = Self::default();
        if let Some(text) = autosave.take_change() {
            autosave.send(Action::Load(text), dispatch);
        }
        autosave
    }

    pub(super) fn catch_up<S>(&mut self, dispatch: &mut impl FnMut(Action) -> S) {
        if let Some(text) = self.take_change() {
            dispatch(Action::Mirror(text));
        }
    }

    /// Storage has no locks, so each action first takes in what other tabs have saved.
    pub(super) fn send<S: Deref<Target = State>>(
        &mut self,
        action: Action,
        dispatch: &mut impl FnMut(Action) -> S,
    ) {
        self.catch_up(dispatch);
        if let Some(failure) = self.save_edits(&dispatch(action)) {
            dispatch(failure);
        }
    }

    /// The stored text, if this tab has not seen it yet.
    fn take_change(&self) -> Option<String> {
        let text = storage::read().filter(|text| self.seen.borrow().as_ref() != Some(text))?;
        self.seen.replace(Some(text.clone()));
        self.is_own.set(false);
        Some(text)
    }

    /// Saves if there is anything new to save. The first failure, and no other, is to be told.
    fn save_edits(&self, state: &State) -> Option<Action> {
        let is_new = self.saved_edits.replace(state.edits) != state.edits;
        let is_first_failure =
            is_new && self.save(&state.saved).is_err() && !self.has_failed.replace(true);
        is_first_failure.then_some(Action::SaveFailed)
    }

    /// Unsound text is overwritten only once a copy of it is safe.
    fn save(&self, saved: &Saved) -> Result<(), Unavailable> {
        if let Some(old) = &*self.seen.borrow()
            && !self.is_own.get()
            && save::read(old).trouble.is_some()
        {
            storage::set_aside(old)?;
        }
        let text = save::write(saved);
        storage::write(&text)?;
        self.seen.replace(Some(text));
        self.is_own.set(true);
        Ok(())
    }
}
