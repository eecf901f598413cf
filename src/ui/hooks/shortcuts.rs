//! Single keys that work anywhere on the page but in a control that takes typing.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::library::Switch;
use crate::rules::Ninth;
use crate::state::{Action, Event};
use crate::ui::store::Store;
use crate::ui::widgets::is_chord;

/// Returns whether a keyboard has been used.
#[hook]
pub(crate) fn use_shortcuts(store: &Store) -> bool {
    let is_on = store.settings().is_on(Switch::Shortcuts);
    let has_number_pad = store.shown().variant().has_number_pad();
    let has_keyboard = use_state_eq(|| false);

    let (send, keyboard) = (store.sender(), has_keyboard.setter());
    use_effect_with((is_on, has_number_pad), move |_| {
        let onkeydown = move |event: &web_sys::Event| {
            let event: &KeyboardEvent = event.unchecked_ref();
            if is_chord(event) || is_typing(event) {
                return;
            }
            keyboard.set(true);
            if !is_on {
                return;
            }
            let digit = pad_digit(event).filter(|_| has_number_pad).map(Action::PressDigit);
            if let Some(action) = digit.or_else(|| letter_shortcut(event)) {
                event.prevent_default();
                event.stop_propagation();
                if !event.repeat() {
                    send.emit(action);
                }
            } else if event.key() == "Escape" {
                send.emit(Action::UnpickBoard);
                send.emit(Action::CloseWhy);
            }
        };
        // Capturing, since with NumLock off a pad digit is also an arrow that the board obeys.
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&window(), "keydown", options, onkeydown);
        move || drop(listener)
    });
    *has_keyboard
}

/// A list takes letters and digits too, to find an option by its name.
fn is_typing(event: &KeyboardEvent) -> bool {
    let takes_keys =
        |target: Element| target.closest("input[type=text], select, .game-chooser").ok()?;
    event.target_dyn_into().and_then(takes_keys).is_some()
}

/// Digits go by the key's place, which neither NumLock nor the layout changes. With Shift, a key
/// is a digit only on a layout such as AZERTY, where that is how to type one.
fn pad_digit(event: &KeyboardEvent) -> Option<Ninth> {
    let code = event.code();
    let digit = code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?;
    if event.shift_key() && event.key() != digit {
        return None;
    }
    Ninth::all().find(|place| digit.parse() == Ok(place.pad_digit()))
}

/// Letters go by what is printed on the key, or by its place where the layout is not Latin.
fn letter_shortcut(event: &KeyboardEvent) -> Option<Action> {
    let (code, key) = (event.code(), event.key());
    match if key.is_ascii() { &key } else { code.strip_prefix("Key")? } {
        "r" | "R" => Some(Action::Repeat),
        "b" | "B" => Some(Action::Announce(Event::BoardReadOut)),
        "h" | "H" => Some(Action::Hint),
        "u" | "U" => Some(Action::Undo),
        _ => None,
    }
}
