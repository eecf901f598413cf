//! Single keys that work anywhere on the page but in a text field.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::rules::Ninth;
use crate::state::{Action, Switch};
use crate::ui::{Store, focus};

#[hook]
pub(crate) fn use_shortcuts(store: &Store) {
    let is_on = store.settings().is_on(Switch::Shortcuts);
    let has_digits = store.game().variant().has_number_pad();
    let sender = store.sender();
    use_memo((is_on, has_digits), move |_| {
        // Capturing, because with NumLock off a pad digit is also an arrow that the board would obey.
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), "keydown", options, move |event| {
            let event: &KeyboardEvent = event.unchecked_ref();
            let is_chord = event.ctrl_key() || event.alt_key() || event.meta_key();
            if !is_on || is_chord || focus::is_on("input[type=text]") {
                return;
            }
            sender.emit(Action::UseKeyboard);
            if let Some(action) = shortcut(&event.code(), &event.key(), has_digits) {
                if !matches!(action, Action::UnpickBoard) {
                    event.prevent_default();
                    event.stop_propagation();
                }
                if !event.repeat() {
                    sender.emit(action);
                }
            }
        })
    });
}

/// Digits go by the key's place, which neither NumLock nor the layout changes. Letters go by what
/// is printed on the key, or by its place where the layout is not Latin.
fn shortcut(code: &str, key: &str, has_digits: bool) -> Option<Action> {
    let digit = code.strip_prefix("Digit").or(code.strip_prefix("Numpad"));
    if let Some(&[digit]) = digit.map(str::as_bytes) {
        let place = Ninth::all().find(|place| place.pad_digit() == char::from(digit));
        return place.filter(|_| has_digits).map(Action::PressDigit);
    }
    let letter = if key.is_ascii() { key } else { code.strip_prefix("Key")? };
    match letter {
        "r" | "R" => Some(Action::Repeat),
        "b" | "B" => Some(Action::ReadBoard),
        "h" | "H" => Some(Action::Hint),
        "u" | "U" => Some(Action::Undo),
        "Escape" => Some(Action::UnpickBoard),
        _ => None,
    }
}
