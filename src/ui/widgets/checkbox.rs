use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text;

/// A labelled checkbox. `note` is a line that says what it does.
pub(crate) fn checkbox(
    label: String,
    note: String,
    checked: bool,
    onchange: Callback<bool>,
) -> Html {
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="check">
            <input type="checkbox" {checked} {onchange} />
            <span>{ text(label) }<small>{ text(note) }</small></span>
        </label>
    }
}
