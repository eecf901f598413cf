use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Text;

#[derive(Properties, PartialEq)]
pub(crate) struct CheckboxProps {
    pub(crate) label: AttrValue,
    /// A line that says what it does.
    pub(crate) note: AttrValue,
    pub(crate) checked: bool,
    pub(crate) onchange: Callback<bool>,
}

#[component]
pub(crate) fn Checkbox(CheckboxProps { label, note, checked, onchange }: &CheckboxProps) -> Html {
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="check">
            <input type="checkbox" checked={*checked} {onchange} />
            <span>
                <Text text={label} />
                <small>
                    <Text text={note} />
                </small>
            </span>
        </label>
    }
}
