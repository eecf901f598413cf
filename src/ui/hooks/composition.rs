//! Keeps the keys that work an input method from every key handler of the page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::listeners::use_listeners;

/// The `keyCode` of a key that an input method has taken. Safari ends the composition before it
/// sends the Enter or Escape that did so, and then this is the only sign.
const INPUT_METHOD_KEY: u32 = 229;

#[hook]
pub(crate) fn use_composition_guard() {
    use_listeners(Box::new(|| {
        let options = EventListenerOptions::run_in_capture_phase();
        vec![EventListener::new_with_options(&window(), "keydown", options, |event| {
            let key: &KeyboardEvent = event.unchecked_ref();
            if key.is_composing() || key.key_code() == INPUT_METHOD_KEY {
                event.stop_immediate_propagation();
            }
        })]
    }));
}
