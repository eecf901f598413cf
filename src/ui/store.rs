//! The one reducer, as Yew holds it.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::hooks::KeyboardMode;
use super::sender::Sender;
use super::shell::Shell;
use crate::library::Timestamp;
use crate::platform::{clock, relay};
use crate::state::{Action, AppEvent, Event, State, Step};

/// What a screen is given. It hands on only the parts that each of its children needs.
#[derive(Clone)]
pub(super) struct Store {
    pub(super) state: Rc<State>,
    /// The last thing to have happened, which the status shows until something else does.
    pub(super) latest: Option<Event>,
    pub(super) send: Sender,
    pub(super) keyboard_mode: KeyboardMode,
}

impl Store {
    /// The class that turns a screen's status red, while that tells of a refusal.
    pub(super) fn refusal_class(&self) -> Option<&'static str> {
        self.latest.as_ref().is_some_and(Event::is_refusal).then_some("refused")
    }
}

#[derive(Properties)]
pub(super) struct ScreenProps<S> {
    pub(super) screen: Rc<S>,
    pub(super) store: Store,
}

/// Every step that changes anything makes a new state, so its address is enough to compare.
impl<S> PartialEq for ScreenProps<S> {
    fn eq(&self, Self { store, .. }: &Self) -> bool {
        Rc::ptr_eq(&self.store.state, &store.state)
            && self.store.keyboard_mode == store.keyboard_mode
    }
}

/// What the reducer holds: the last step, with its state and its effects.
struct Model {
    step: Step,
    latest: Option<Event>,
}

impl Reducible for Model {
    /// The time travels with the action, which keeps the reducer pure.
    type Action = (Action, Timestamp);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        let step = Rc::clone(&self.step.state).step(action, now);
        let latest = last_event(&step).or_else(|| self.latest.clone());
        Rc::new(Self { step, latest })
    }
}

/// An action that comes too late leaves the same state, and renders nothing.
impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.step.state, &other.step.state)
    }
}

fn last_event(step: &Step) -> Option<Event> {
    step.effects
        .events
        .iter()
        .rfind(|event| !matches!(event, Event::App(AppEvent::Repeat)))
        .cloned()
}

#[hook]
pub(super) fn use_store(shell: &Rc<Shell>, first: &Step) -> Store {
    let model = use_reducer_eq(|| Model { step: first.clone(), latest: last_event(first) });
    let runner = Runner { shell: Rc::clone(shell), model: model.clone() };
    use_memo((), |()| {
        runner.run_commands(first.clone());
        if first.state.tab.relay.name.is_some() {
            let send = runner.sender();
            relay::listen(move |secret, report| send.emit(Action::RelayReport(secret, report)));
        }
        runner.listen_to_browser()
    });
    let state = Rc::clone(&model.step.state);
    // A change of language makes a new sender, which re-renders every component that holds one.
    let send = use_memo(state.tab.language_revision, |_| runner.sender());
    Store {
        state,
        latest: model.latest.clone(),
        send: (*send).clone(),
        keyboard_mode: KeyboardMode::Unused,
    }
}

/// Dispatches an action, and has the shell save and announce it before Yew renders. An effect would
/// not do: Yew may run one after a paint, when a reload would lose a move, or may skip a state.
#[derive(Clone)]
struct Runner {
    shell: Rc<Shell>,
    model: UseReducerHandle<Model>,
}

impl Runner {
    fn sender(&self) -> Sender {
        let runner = self.clone();
        Sender::new(move |action| runner.run(Some(action)))
    }

    /// Takes one step and runs its commands. With no action, it only loads other tabs' changes.
    fn run(&self, action: Option<Action>) {
        // Yew's handle keeps alive every state that is read through it, so this uses a clone.
        let model = self.model.clone();
        let step = self.shell.step(action, Rc::clone(&model.step.state), &mut |action| {
            model.dispatch((action, clock::now()));
            model.step.clone()
        });
        self.run_commands(step);
    }

    fn run_commands(&self, step: Step) {
        for command in step.effects.commands {
            self.shell.run_command(command, &step.state, &self.sender());
        }
    }

    /// Follows Back and Forward, and other tabs. A tab that was frozen has missed its storage
    /// events, and one that is closing has its last chance to save.
    fn listen_to_browser(&self) -> [EventListener; 4] {
        ["popstate", "storage", "visibilitychange", "pagehide"].map(|kind| {
            let runner = self.clone();
            EventListener::new(&window(), kind, move |_| {
                if kind != "popstate" {
                    runner.run(None);
                } else if let Some(route) = runner.shell.route_arrived_at() {
                    runner.run(Some(Action::Arrive(route)));
                }
            })
        })
    }
}
