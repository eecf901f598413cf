//! The Yew components. They draw the state and send actions; every decision is made elsewhere.
//!
//! Each screen has a module here, and none of those imports another. They share `board`, `parts`
//! and `widgets`.

mod app;
mod board;
mod editor;
mod games;
mod hooks;
mod learn;
mod parts;
mod play;
mod qr;
mod release;
mod sender;
mod shell;
mod status_panel;
mod store;
mod study;
mod widgets;

use std::rc::Rc;

use gloo::utils::document;
use yew::platform::spawn_local;

use crate::platform::storage::WebStorage;
use crate::platform::{clock, entropy, language};
use crate::storage::Autosave;
use app::{App, AppProps};
use shell::Shell;

/// Runs the game in the element with the id `app`, in place of what that holds.
pub fn start() {
    let Some(root) = document().get_element_by_id("app") else { return };
    let (autosave, saved) =
        Autosave::open(WebStorage::local(), WebStorage::session(), entropy::seed(), clock::now());
    spawn_local(async move {
        // Nothing is shown or said until it can be in the player's language.
        language::load(saved.library.settings().language()).await;
        // The address is opened before the first render, so that no other screen flashes up.
        let Some((shell, first)) = Shell::start(&root, autosave, saved) else { return };
        let props = AppProps { shell: Rc::new(shell), first };
        yew::Renderer::<App>::with_root_and_props(root, props).render();
    });
}
