//! Moving the keyboard's focus.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Whether there was an element to give it to.
pub(super) fn move_to(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

pub(super) fn is_on(selector: &str) -> bool {
    let matches = |element: Element| element.matches(selector).unwrap_or(false);
    document().active_element().is_some_and(matches)
}
