//! Text that may change.
//!
//! A browser's translator swaps text nodes for its own, and Yew would go on writing to the ones
//! that were swapped out. With the text as its key, a change replaces the whole element instead.

use yew::prelude::*;

pub(crate) fn text(text: impl Into<AttrValue>) -> Html {
    keyed_span(None, text.into())
}

pub(crate) fn text_as(class: &'static str, text: impl Into<AttrValue>) -> Html {
    keyed_span(Some(class), text.into())
}

/// A paragraph of small print.
pub(crate) fn note(words: String) -> Html {
    html! { <p class="note">{ text(words) }</p> }
}

fn keyed_span(class: Option<&'static str>, text: AttrValue) -> Html {
    // The fragment keeps the key from clashing with a sibling that has the same text.
    html! { <><span key={text.as_str()} {class}>{ &text }</span></> }
}
