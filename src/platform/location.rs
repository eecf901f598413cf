//! The address bar.

use gloo::utils::window;
use wasm_bindgen::JsValue;

/// The address without its fragment, and the fragment without its `#`.
fn split() -> (String, String) {
    let address = window().location().href().unwrap_or_default();
    let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
    (page.to_owned(), fragment.to_owned())
}

pub(crate) fn fragment() -> String {
    split().1
}

/// Takes the fragment off the address, without a reload or a new history entry.
pub(crate) fn drop_fragment() {
    if let Ok(history) = window().history() {
        // If this is refused, the worst is that a reload opens the link again.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&split().0));
    }
}

pub(crate) fn with_fragment(fragment: &str) -> String {
    [&split().0, "#", fragment].concat()
}

pub(crate) fn reload() {
    // This fails only in a frame from another origin.
    let _ = window().location().reload();
}

/// Adds a step to the history at the same address, so that Back can close something.
pub(crate) fn push_step() {
    if let Ok(history) = window().history() {
        // If this is refused, Back leaves the page as it otherwise would.
        let _ = history.push_state(&JsValue::TRUE, "");
    }
}

/// Takes that step off again, unless the player has gone back already.
pub(crate) fn pop_step() {
    if let Ok(history) = window().history()
        && history.state() == Ok(JsValue::TRUE)
    {
        let _ = history.back();
    }
}
