//! The Yew components. They draw the state and send actions; every decision is made elsewhere.

mod app;
mod autosave;
mod board;
mod controls;
mod hooks;
mod panels;
mod status_panel;
mod store;
mod widgets;

use std::cell::RefCell;
use std::rc::Rc;

use crate::platform::entropy;
use crate::state::State;
use app::{App, AppProps};
use autosave::Autosave;

/// Runs the game in the element with the id `app`, in place of what that holds.
pub fn start() {
    let Some(root) = gloo::utils::document().get_element_by_id("app") else { return };
    // The page names the script, because each release keeps its files in a folder of its own.
    let worker_script = root.get_attribute("data-worker").unwrap_or_default().into();

    // The save and any link come before the first render, so that no other game flashes up.
    let mut initial = Rc::new(State::new(entropy::seed()));
    let mut dispatch = |action| {
        initial = Rc::clone(&initial).after(action);
        Rc::clone(&initial)
    };
    let mut autosave = Autosave::load(&mut dispatch);
    if let Some(link) = hooks::take_link() {
        autosave.send(link, &mut dispatch);
    }
    let props = AppProps { initial, autosave: Rc::new(RefCell::new(autosave)), worker_script };
    yew::Renderer::<App>::with_root_and_props(root, props).render();
}
