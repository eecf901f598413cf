//! The few kinds of control that the page is made of. None knows about the game.

mod button;
mod card;
mod checkbox;
mod disclosure;
mod entry;
mod icon;
mod name_field;
mod select;
mod sheet;
mod text;

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::{KeyboardEvent, NodeRef};

pub(super) use button::{Button, ButtonFocus, ButtonKind};
pub(super) use card::{Card, Tone, card};
pub(super) use checkbox::checkbox;
pub(super) use disclosure::Disclosure;
pub(super) use entry::entry;
pub(super) use icon::{Icon, sprite};
pub(super) use name_field::name_field;
pub(super) use select::Select;
pub(super) use sheet::Sheet;
pub(super) use text::{note, text, text_as};

/// Moves the keyboard's focus to an element, if it is on the page.
pub(super) fn focus(node: &NodeRef) {
    focus_element(node.cast());
}

pub(super) fn focus_element(element: Option<Element>) {
    if let Some(element) = element {
        // This fails only for an element that cannot take focus.
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Scrolls no further than is needed to show an element.
pub(super) fn scroll_to(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Whether the focus is on an element, or within it.
pub(super) fn has_focus(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

/// Whether the focus is on or within an element that matches `selector`.
pub(super) fn is_focus_in(selector: &str) -> bool {
    document().active_element().is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))))
}

/// The elements within `root` that match `selector`, in order.
pub(super) fn all_within(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(list) = root.query_selector_all(selector) else { return Vec::new() };
    (0..list.length()).filter_map(|index| Some(list.item(index)?.unchecked_into())).collect()
}

/// Whether no control has the focus, as after the one that had it is removed.
pub(super) fn is_focus_lost() -> bool {
    document().active_element().is_none_or(|element| element == *body())
}

/// Whether Ctrl, Alt or Meta is held, which leaves the key to the browser.
pub(super) fn is_chord(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key()
}
