//! The Yew components. They draw the state and send actions; every decision is made elsewhere.

mod announcer;
mod app;
mod board;
mod controls;
mod damage_buttons;
mod game_controls;
mod hooks;
mod learn;
mod panels;
mod status_panel;
mod stepper;
mod store;
mod widgets;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::document;
use yew::platform::spawn_local;

use crate::platform::storage::LocalStorage;
use crate::platform::{clock, entropy, language, location};
use crate::storage::Autosave;
use announcer::Announcer;
use app::{App, AppProps};

/// Runs the game in the element with the id `app`, in place of what that holds.
pub fn start() {
    let Some(root) = document().get_element_by_id("app") else { return };

    // The page names these, because each release keeps its files in a folder of its own.
    let [worker_script, puzzle_file] = ["data-worker", "data-puzzles"]
        .map(|name| root.get_attribute(name).unwrap_or_default().into());

    // A reload closes a sheet, but leaves its step in the history.
    location::pop_step();

    // The save and any link come before the first render, so that no other game flashes up.
    let (mut autosave, mut initial) =
        Autosave::open(LocalStorage::open(), entropy::seed(), clock::now());
    if let Some(link) = hooks::take_link() {
        autosave.send(link, Rc::clone(&initial), |action| {
            initial = Rc::clone(&initial).after(action, clock::now());
            Rc::clone(&initial)
        });
    }
    spawn_local(async move {
        // Nothing is shown or said until it can be in the player's language.
        language::load(initial.settings().language.as_deref()).await;
        let Some(announcer) = Announcer::new(&root) else { return };
        announcer.follow(&initial);
        let autosave = Rc::new(RefCell::new(autosave));
        let props = AppProps { initial, autosave, worker_script, puzzle_file, announcer };
        yew::Renderer::<App>::with_root_and_props(root, props).render();
    });
}
