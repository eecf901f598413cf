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
use yew::{KeyboardEvent, NodeRef};

pub(super) use button::{Button, ButtonFocus, ButtonKind};
pub(super) use checkbox::Checkbox;
pub(super) use disclosure::Disclosure;
pub(super) use icon::{Icon, Sprite};
pub(super) use radio_group::{Radio, RadioGroup};
pub(super) use select::Select;
pub(super) use sheet::Sheet;
pub(super) use text::Text;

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
