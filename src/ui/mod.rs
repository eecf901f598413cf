//! The Yew components. They draw the state and send actions; every decision is made elsewhere.
//!
//! A part that has state of its own, or is worth skipping in a render, is a component. The rest are
//! plain functions of the [`Store`], since each component adds its own copy of Yew's machinery.

mod app;
mod board;
mod controls;
mod focus;
mod hooks;
mod keeper;
mod panels;
mod status_panel;
mod store;
mod widgets;

use store::Store;

/// Runs the game in the element with the id `app`, in place of what that holds.
pub fn start() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
