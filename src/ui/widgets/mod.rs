//! The few kinds of control that the page is made of. None knows about the game.

mod button;
mod checkbox;
mod disclosure;
mod icon;
mod radio_group;
mod select;
mod sheet;
mod text;

use web_sys::HtmlElement;
use yew::{Html, KeyboardEvent, NodeRef, html};

pub(super) use button::{Button, ButtonFocus, ButtonKind};
pub(super) use checkbox::Checkbox;
pub(super) use disclosure::Disclosure;
pub(super) use icon::{Icon, Sprite};
pub(super) use radio_group::{Radio, RadioGroup};
pub(super) use select::Select;
pub(super) use sheet::Sheet;
pub(super) use text::Text;

/// An unseen element, for a component that might otherwise render nothing. Yew 0.23 finds such a
/// component's place by its next sibling, and learns too late that this has changed. What is added
/// just before it then lands out of order, or panics. Empty text would not survive a translator.
pub(super) fn anchor() -> Html {
    html! { <template /> }
}

/// Moves the keyboard's focus to an element, if it is on the page.
pub(super) fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        // This fails only for an element that cannot take focus.
        let _ = element.focus();
    }
}

/// Whether no control has the focus, as after the one that had it is removed.
pub(super) fn is_focus_lost() -> bool {
    gloo::utils::document().active_element().is_none_or(|element| element == *gloo::utils::body())
}

/// Whether Ctrl, Alt or Meta is held, which leaves the key to the browser.
pub(super) fn is_chord(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key()
}
