//! What carries out a step: it is saved, relayed, put in the history, spoken and sounded, in that order.

mod announcer;
mod commands;
mod link_entry;
mod router;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::document;
use noughts::Game;
use web_sys::Element;

use super::hooks::is_window_wide;
use crate::notation::Link;
use crate::platform::storage::WebStorage;
use crate::platform::{audio, clock, relay};
use crate::state::{Action, PlayRoute, Route, State, Step};
use crate::storage::{Autosave, Reduce};
use crate::{view, words};
use announcer::Announcer;
use router::Router;

pub(super) struct Shell {
    autosave: RefCell<Autosave<WebStorage>>,
    router: Rc<RefCell<Router>>,
    announcer: Announcer,
}

impl Shell {
    /// Takes the first step, which opens the page's address.
    pub(super) fn start(
        root: &Element,
        autosave: Autosave<WebStorage>,
        saved: Rc<State>,
    ) -> Option<(Self, Step)> {
        let (router, route) = Router::start();
        let route = match early_game(root) {
            Some(game) if matches!(route, Route::Play(PlayRoute::Board(None))) => {
                Route::Play(PlayRoute::EarlyMoves(game.into()))
            }
            _ => route,
        };
        let announcer = Announcer::new()?;
        let shell = Self { autosave: autosave.into(), router, announcer };

        let mut state = Rc::clone(&saved);
        let (is_wide, relay) = (is_window_wide(), relay::name().map(Rc::from));
        let start = Action::Start { route, is_wide, relay };
        let first = shell.step(Some(start), saved, &mut |action| {
            let step = Rc::clone(&state).step(action, clock::now());
            state = Rc::clone(&step.state);
            step
        });
        Some((shell, first))
    }

    /// Takes a step from `state`, and carries out all of it but its commands.
    pub(super) fn step(&self, action: Option<Action>, state: Rc<State>, reduce: Reduce) -> Step {
        let step = match action {
            Some(action) => self.autosave.borrow_mut().send(action, state, reduce),
            None => self.autosave.borrow_mut().sync(state, reduce),
        };
        let Step { state, effects } = &step;
        if state.tab.relay.name.is_some() {
            relay::follow(state.subscription());
        }
        self.router.borrow_mut().link_entry.set_game(state.library.current());
        self.router.borrow_mut().follow(state.route(), effects.navigation);
        show_title(&words::document_title(state));
        self.announcer.announce(state, &effects.events);
        let sounds = view::sounds(state, &effects.events);
        audio::play(sounds.into_iter().flat_map(view::Sound::pitches).copied().collect());
        step
    }

    /// Where the history has gone, unless that was the page's own doing.
    pub(super) fn route_arrived_at(&self) -> Option<Route> {
        self.router.borrow_mut().on_popstate()
    }
}

/// Sets the title only if it differs, since the browser tells its tab and its history of each one.
fn show_title(title: &str) {
    if document().title() != title {
        document().set_title(title);
    }
}

/// The moves that `assets/early-board.js` recorded before the wasm was running.
fn early_game(root: &Element) -> Option<Game> {
    Some(Link::read(&root.get_attribute("data-early-game")?)?.ok()?.game)
}
