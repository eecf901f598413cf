use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::state::{Action, Direction};
use crate::ui::widgets::is_chord;

/// While its component is mounted, Page Up, Page Down and the side arrows step through the game.
#[hook]
pub(crate) fn use_step_keys(send: Callback<Action>) {
    use_effect_with(send, |send| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(direction) = direction(event.unchecked_ref()) {
                    event.prevent_default();
                    send.emit(Action::Step(direction));
                }
            });
        move || drop(listener)
    });
}

fn direction(event: &KeyboardEvent) -> Option<Direction> {
    let control_takes_arrows = event
        .target_dyn_into::<Element>()
        .is_some_and(|it| matches!(it.tag_name().as_str(), "INPUT" | "SELECT"));
    // The board has had its turn at the arrows by now.
    if event.default_prevented() || is_chord(event) {
        return None;
    }
    match event.key().as_str() {
        "PageUp" => Some(Direction::Back),
        "PageDown" => Some(Direction::Forward),
        "ArrowLeft" if !control_takes_arrows => Some(Direction::Back),
        "ArrowRight" if !control_takes_arrows => Some(Direction::Forward),
        _ => None,
    }
}
