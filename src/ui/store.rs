//! The one reducer, shared through context and kept in step with storage.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::autosave::Autosave;
use crate::state::{Action, State};

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        self.after(action)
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

/// Makes the store.
///
/// The sender saves, and not an effect: Yew runs the reducer at once but may put effects off until
/// after a paint, and a reload then would lose a move that the player had seen.
#[hook]
pub(super) fn use_new_store(initial: &State, autosave: &Rc<RefCell<Autosave>>) -> Store {
    let state = use_reducer(|| initial.clone());
    let dispatch = {
        let state = state.clone();
        move |action| {
            state.dispatch(action);
            state.clone()
        }
    };

    let sender = {
        let (autosave, dispatch) = (Rc::clone(autosave), dispatch.clone());
        use_callback((), move |action, ()| autosave.borrow_mut().send(action, &mut &dispatch))
    };

    let autosave = Rc::clone(autosave);
    use_effect_with((), move |()| {
        // A tab that was frozen in the background has missed its storage events.
        let listeners = ["storage", "visibilitychange"].map(|kind| {
            let (autosave, mut dispatch) = (Rc::clone(&autosave), dispatch.clone());
            EventListener::new(&window(), kind, move |_| {
                autosave.borrow_mut().catch_up(&mut dispatch)
            })
        });
        move || drop(listeners)
    });

    Store { state, sender }
}
