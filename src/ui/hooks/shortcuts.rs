//! Single keys that work anywhere on the page but in a control that takes typing.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use noughts::Place;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::layout::{Layout, pad_digit};
use crate::library::Switch;
use crate::state::{Action, AppEvent, Input};
use crate::ui::store::Store;
use crate::ui::widgets::is_chord;

/// Whether the player has used a keyboard.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum KeyboardMode {
    Unused,
    /// The single-key shortcuts are switched off.
    WithoutDigits,
    /// Each cell shows the digit that plays it.
    WithDigits,
}

#[hook]
pub(crate) fn use_shortcuts(store: &Store) -> KeyboardMode {
    let is_on = store.state.library.settings().is_on(Switch::Shortcuts);
    let has_number_pad =
        store.state.board().is_some_and(|(it, _)| Layout::of(it.variant()).has_number_pad());
    let has_keyboard = use_state_eq(|| false);

    let (send, keyboard) = (store.send.clone(), has_keyboard.setter());
    use_effect_with((is_on, has_number_pad), move |_| {
        let onkeydown = move |event: &web_sys::Event| {
            let event: &KeyboardEvent = event.unchecked_ref();
            let digit = pressed_digit(event).filter(|_| has_number_pad);
            if is_chord(event) || (event.key() != "Tab" && is_typing(event, digit.is_some())) {
                return;
            }
            keyboard.set(true);
            let action = digit.map(|it| Input::Digit(it).into()).or_else(|| letter_shortcut(event));
            if let Some(action) = action.filter(|_| is_on) {
                event.prevent_default();
                event.stop_propagation();
                if !event.repeat() {
                    send.emit(action);
                }
            } else if event.key() == "Escape" {
                send.emit(Input::Escape);
            }
        };
        // Capturing, since with NumLock off a pad digit is also an arrow that the board obeys.
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&window(), "keydown", options, onkeydown);
        move || drop(listener)
    });
    match (*has_keyboard, is_on) {
        (false, _) => KeyboardMode::Unused,
        (true, false) => KeyboardMode::WithoutDigits,
        (true, true) => KeyboardMode::WithDigits,
    }
}

/// Whether the focused control needs this key. A list takes letters, to find an option by name, and
/// digits only if it is open or its options have any.
fn is_typing(event: &KeyboardEvent, is_digit: bool) -> bool {
    let within = |selector| event.target_dyn_into::<Element>()?.closest(selector).ok()?;
    let has_digits = |list: Element| {
        list.text_content().is_some_and(|it| it.bytes().any(|c| c.is_ascii_digit()))
    };
    // With NumLock off, the number pad's arrows are a list's too.
    let types_digit = is_digit && event.key().chars().count() == 1;
    within("input[type=text], textarea, option").is_some()
        || within("select, .choices").is_some_and(|list| !types_digit || has_digits(list))
}

/// Digits go by the key's place, which neither NumLock nor the layout changes. With Shift, a key
/// is a digit only on a layout such as AZERTY, where that is how to type one.
fn pressed_digit(event: &KeyboardEvent) -> Option<Place> {
    let code = event.code();
    let digit = code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?;
    if event.shift_key() && event.key() != digit {
        return None;
    }
    Place::all().find(|place| digit.parse() == Ok(pad_digit(*place)))
}

/// Letters go by what is printed on the key, or by its place where the layout is not Latin.
fn letter_shortcut(event: &KeyboardEvent) -> Option<Action> {
    let (code, key) = (event.code(), event.key());
    match if key.is_ascii() { &key } else { code.strip_prefix("Key")? } {
        "r" | "R" => Some(AppEvent::Repeat.into()),
        "b" | "B" => Some(AppEvent::BoardReadOut.into()),
        "h" | "H" => Some(Input::Hint.into()),
        "u" | "U" => Some(Input::Undo.into()),
        _ => None,
    }
}
