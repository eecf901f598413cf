//! The one reducer, shared through context and kept in step with storage.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::announcer::Announcer;
use crate::library::Timestamp;
use crate::platform::clock;
use crate::platform::storage::LocalStorage;
use crate::state::{Action, State};
use crate::storage::Autosave;

pub(super) type SharedAutosave = Rc<RefCell<Autosave<LocalStorage>>>;

impl Reducible for State {
    /// The time travels with the action, which keeps the reducer pure.
    type Action = (Action, Timestamp);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        self.after(action, now)
    }
}

/// The state, and the way to change it.
#[derive(Clone, PartialEq)]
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

    /// The same callback in every render. What outlives a render should hold this and not the
    /// store, because Yew's handle keeps every state that is read through it.
    pub(super) fn sender(&self) -> Callback<Action> {
        self.sender.clone()
    }

    /// A handler that sends `action` whatever the event says.
    pub(super) fn on<E: 'static>(&self, action: Action) -> Callback<E> {
        self.sender.reform(move |_| action.clone())
    }
}

/// The store, for any component below `App`.
#[hook]
pub(super) fn use_store() -> Store {
    use_context().expect("App provides the store")
}

/// As [`Store::on`], for an action that never changes. The handler stays the same from render to
/// render, so its button need not render again.
#[hook]
pub(super) fn use_action(store: &Store, action: Action) -> Callback<MouseEvent> {
    use_callback(store.sender(), move |_, send| send.emit(action.clone()))
}

/// Makes the store.
///
/// The sender saves and speaks, and not an effect. Yew runs the reducer at once but may put effects
/// off until after a paint, when a reload would lose a move that the player had seen. It may also
/// skip a state, and the ear must hear of every one.
#[hook]
pub(super) fn use_new_store(
    initial: &State,
    autosave: &SharedAutosave,
    announcer: &Announcer,
) -> Store {
    let state = use_reducer(|| initial.clone());

    let sender = {
        let (autosave, announcer, state) = (Rc::clone(autosave), announcer.clone(), state.clone());
        use_callback((), move |action, ()| {
            autosave.borrow_mut().send(action, state.clone(), |action| dispatch(&state, action));
            announcer.follow(&state.clone());
        })
    };

    let (autosave, announcer, handle) = (Rc::clone(autosave), announcer.clone(), state.clone());
    use_effect_with((), move |()| {
        // A tab that was frozen has missed its storage events, and one that is closing has its last
        // chance to mend the save.
        let listeners = ["storage", "visibilitychange", "pagehide"].map(|kind| {
            let (autosave, announcer, state) =
                (Rc::clone(&autosave), announcer.clone(), handle.clone());
            EventListener::new(&window(), kind, move |_| {
                autosave.borrow_mut().sync(state.clone(), |action| dispatch(&state, action));
                announcer.follow(&state.clone());
            })
        });
        move || drop(listeners)
    });

    Store { state, sender }
}

/// Gives a fresh handle to read the new state through, so that the long-lived one keeps none.
fn dispatch(state: &UseReducerHandle<State>, action: Action) -> UseReducerHandle<State> {
    state.dispatch((action, clock::now()));
    state.clone()
}
