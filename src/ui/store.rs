//! The one reducer, and the one way to send it an action.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::hooks::KeyboardMode;
use super::shell::Shell;
use crate::library::Timestamp;
use crate::platform::clock;
use crate::state::{Action, AppEvent, Event, State, Step};

/// What a screen is given. It hands on only the parts that each of its children needs.
#[derive(Clone)]
pub(super) struct Store {
    pub(super) state: Rc<State>,
    /// The last thing to have happened, which the status shows until something else does.
    pub(super) latest: Option<Event>,
    pub(super) send: Sender,
    pub(super) keys: KeyboardMode,
}

#[derive(Properties)]
pub(super) struct ScreenProps<S> {
    pub(super) screen: Rc<S>,
    pub(super) store: Store,
}

/// Every step that changes anything makes a new state, so its address is enough to compare.
impl<S> PartialEq for ScreenProps<S> {
    fn eq(&self, Self { store, .. }: &Self) -> bool {
        Rc::ptr_eq(&self.store.state, &store.state) && self.store.keys == store.keys
    }
}

/// It is the same in every render, so having it as a prop never makes a component render.
#[derive(Clone, PartialEq)]
pub(crate) struct Sender(Callback<Action>);

impl Sender {
    pub(super) fn emit(&self, action: impl Into<Action>) {
        self.0.emit(action.into());
    }

    /// A button's handler.
    pub(super) fn on(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        fn handler(send: &Sender, action: Action) -> Callback<MouseEvent> {
            send.0.reform(move |_| action.clone())
        }
        // One body serves every screen's kind of action.
        handler(self, action.into())
    }

    /// A handler that makes its action from what it is given.
    pub(super) fn with<T: 'static, A: Into<Action>>(
        &self,
        action: impl Fn(T) -> A + 'static,
    ) -> Callback<T> {
        self.0.reform(move |value| action(value).into())
    }
}

/// What `use_reducer` holds.
struct Reduced {
    state: Rc<State>,
    latest: Option<Event>,
}

struct Dispatch {
    action: Action,
    /// The time travels with the action, which keeps the reducer pure.
    now: Timestamp,
    /// Yew's reducers can return only a state, so the whole step goes back through here.
    reply: Rc<Cell<Option<Step>>>,
}

impl Reducible for Reduced {
    type Action = Dispatch;

    fn reduce(self: Rc<Self>, Dispatch { action, now, reply }: Dispatch) -> Rc<Self> {
        let step = Rc::clone(&self.state).step(action, now);
        let next = if Rc::ptr_eq(&step.state, &self.state) {
            self
        } else {
            let latest = latest_of(&step).or_else(|| self.latest.clone());
            Rc::new(Self { state: Rc::clone(&step.state), latest })
        };
        reply.set(Some(step));
        next
    }
}

fn latest_of(step: &Step) -> Option<Event> {
    step.effects.events.iter().rfind(|&event| *event != AppEvent::Repeat.into()).cloned()
}

/// The sender carries out each step, and not an effect. Yew runs the reducer at once, but may put
/// effects off until after a paint, when a reload would lose a move that the player had seen. It
/// may also skip a state, and the ear must hear of every one.
#[hook]
pub(super) fn use_store(shell: &Rc<Shell>, first: &Step) -> Store {
    let reduced =
        use_reducer(|| Reduced { state: Rc::clone(&first.state), latest: latest_of(first) });

    let send = use_memo((), |()| {
        let runner = Runner { shell: Rc::clone(shell), reduced: reduced.clone() };
        // A tab that was frozen has missed its storage events, and one that is closing has its last
        // chance to mend the save. These listen for as long as the page lives.
        let listeners = ["storage", "visibilitychange", "pagehide", "popstate"].map(|kind| {
            let runner = runner.clone();
            EventListener::new(&window(), kind, move |_| match kind {
                "popstate" => runner.follow_history(),
                _ => runner.run(None),
            })
        });
        (runner.sender(), listeners)
    });

    let (state, latest) = (Rc::clone(&reduced.state), reduced.latest.clone());
    Store { state, latest, send: send.0.clone(), keys: KeyboardMode::Unused }
}

#[derive(Clone)]
struct Runner {
    shell: Rc<Shell>,
    reduced: UseReducerHandle<Reduced>,
}

impl Runner {
    fn sender(&self) -> Sender {
        let runner = self.clone();
        Sender(Callback::from(move |action| runner.run(Some(action))))
    }

    fn follow_history(&self) {
        if let Some(route) = self.shell.route_arrived_at() {
            self.run(Some(Action::Arrive(route)));
        }
    }

    /// With no action, it only takes in what other tabs have saved.
    fn run(&self, action: Option<Action>) {
        // Yew's handle keeps every state that is read through it, so only a fresh one is read.
        let state = Rc::clone(&self.reduced.clone().state);
        let mut reduce = |action| {
            let reply = Rc::default();
            self.reduced.dispatch(Dispatch { action, now: clock::now(), reply: Rc::clone(&reply) });
            reply.take().expect("Yew runs a reducer at once")
        };
        let step = self.shell.step(action, state, &mut reduce);
        for command in step.effects.commands {
            self.shell.run_command(command, &step.state, &self.sender());
        }
    }
}
