//! The reducer, kept in step with storage and so with other tabs.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::hooks::take_link;
use crate::platform::entropy;
use crate::platform::storage::{self, Unavailable};
use crate::state::{Action, Saved, State, save};

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        self.after(action)
    }
}

/// The state, and the way to change it.
///
/// Yew's handle keeps every state that is read through it. A copy that outlives its render, as in
/// a listener, should only send.
#[derive(Clone)]
pub(super) struct Store {
    state: UseReducerHandle<State>,
    keeper: Rc<Keeper>,
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Store {
    /// Storage has no locks, so each action first takes in what other tabs have saved.
    pub(super) fn send(&self, action: Action) {
        self.catch_up();
        self.state.dispatch(action);
    }

    pub(super) fn sender(&self) -> Callback<Action> {
        let store = self.clone();
        Callback::from(move |action| store.send(action))
    }

    /// A handler that sends `action` whatever the event says.
    pub(super) fn on<E: 'static>(&self, action: Action) -> Callback<E> {
        self.sender().reform(move |_| action.clone())
    }

    fn catch_up(&self) {
        if let Some(text) = self.keeper.take_change() {
            self.state.dispatch(Action::Mirror(text));
        }
    }
}

#[derive(Default)]
struct Keeper {
    /// The stored text as this tab last read or wrote it.
    seen: RefCell<Option<String>>,
    /// This tab wrote `seen`, so it needs no checking before it is overwritten.
    is_own: Cell<bool>,
    has_failed: Cell<bool>,
}

impl Keeper {
    /// The stored text, if this tab has not seen it yet.
    fn take_change(&self) -> Option<String> {
        let text = storage::read().filter(|text| self.seen.borrow().as_ref() != Some(text))?;
        self.seen.replace(Some(text.clone()));
        self.is_own.set(false);
        Some(text)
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

#[hook]
pub(super) fn use_store() -> Store {
    let keeper = use_memo((), |()| Keeper::default());
    let state = use_reducer(|| {
        // Both come before the first render, so no other game flashes up or gets a computer move.
        let opening = [keeper.take_change().map(Action::Load), take_link()];
        let state =
            opening.into_iter().flatten().fold(Rc::new(State::new(entropy::seed())), State::after);
        Rc::unwrap_or_clone(state)
    });
    let store = Store { state, keeper };

    let saver = store.clone();
    use_effect_with(store.edits, move |&edits| {
        let has_failed = edits > 0 && saver.keeper.save(&saver.saved).is_err();
        if has_failed && !saver.keeper.has_failed.replace(true) {
            saver.send(Action::SaveFailed);
        }
    });

    // A tab that was frozen in the background has missed its storage events.
    use_memo((), |()| {
        ["storage", "visibilitychange"].map(|kind| {
            let store = store.clone();
            EventListener::new(&window(), kind, move |_| store.catch_up())
        })
    });
    store
}
