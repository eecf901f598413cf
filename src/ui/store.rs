//! The reducer, kept in step with storage and so with other tabs.

use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::hooks::take_link;
use super::keeper::Autosave;
use crate::platform::entropy;
use crate::state::{Action, State};

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        self.after(action)
    }
}

/// The state, and the way to change it.
///
/// Yew's handle keeps every state that is read through it, so whatever outlives a render should
/// hold a [`Store::sender`] instead.
#[derive(Clone)]
pub(super) struct Store {
    state: UseReducerHandle<State>,
    sender: Callback<Action>,
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Store {
    pub(super) fn send(&self, action: Action) {
        self.sender.emit(action);
    }

    /// The same callback in every render.
    pub(super) fn sender(&self) -> Callback<Action> {
        self.sender.clone()
    }

    /// A handler that sends `action` whatever the event says.
    pub(super) fn on<E: 'static>(&self, action: Action) -> Callback<E> {
        self.sender.reform(move |_| action.clone())
    }
}

#[hook]
pub(super) fn use_store() -> Store {
    let keeper = use_memo((), |()| Autosave::default());
    let state = use_reducer(|| {
        // Both come before the first render, so no other game flashes up or gets a computer move.
        let opening = [keeper.take_change().map(Action::Load), take_link()].into_iter().flatten();
        Rc::unwrap_or_clone(opening.fold(Rc::new(State::new(entropy::seed())), State::after))
    });

    let connection = use_memo((), |()| {
        let (keeper, dispatcher) = (Rc::clone(&keeper), state.dispatcher());
        // Storage has no locks, so each action first takes in what other tabs have saved.
        let catch_up_and_send = Callback::from(move |action: Option<Action>| {
            for action in [keeper.take_change().map(Action::Mirror), action].into_iter().flatten() {
                dispatcher.dispatch(action);
            }
        });
        // A tab that was frozen in the background has missed its storage events.
        let listeners = ["storage", "visibilitychange"].map(|kind| {
            let catch_up = catch_up_and_send.clone();
            EventListener::new(&window(), kind, move |_| catch_up.emit(None))
        });
        (catch_up_and_send.reform(Some), listeners)
    });
    let store = Store { state, sender: connection.0.clone() };

    // Not in an effect: after a slow render Yew puts those off, and a reload would lose a move that
    // the player has already seen.
    if let Some(failure) = keeper.save_edits(&store) {
        store.send(failure);
    }
    store
}
