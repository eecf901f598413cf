use web_sys::HtmlInputElement;
use yew::prelude::*;

/// A field for somebody's name. The browser offers no earlier names, since devices are shared.
/// The reducer limits the length, as `maxlength` would count an emoji as two.
pub(crate) fn name_field(
    label: String,
    placeholder: String,
    name: &str,
    onname: Callback<String>,
) -> Html {
    let oninput = move |event: InputEvent| {
        onname.emit(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    html! {
        <input type="text" dir="auto" autocomplete="off" aria-label={label} {placeholder} value={name.to_owned()} {oninput} />
    }
}
