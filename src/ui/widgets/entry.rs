//! A row of a list that can be chosen.

use yew::prelude::*;

/// `class` says how the row is laid out. The current row is the one that is on show or in play.
pub(crate) fn entry(
    class: &'static str,
    is_current: bool,
    onclick: Callback<MouseEvent>,
    content: Html,
) -> Html {
    html! {
        <button
            type="button"
            class={classes!("entry", class)}
            aria-current={is_current.then_some("true")}
            {onclick}
        >
            { content }
        </button>
    }
}
