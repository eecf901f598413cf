use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct SelectProps<T: PartialEq + 'static> {
    pub(crate) label: AttrValue,
    /// The id of the text that explains the chosen option.
    pub(crate) described_by: AttrValue,
    /// Each value, with its name.
    pub(crate) options: Vec<(T, String)>,
    pub(crate) value: T,
    pub(crate) onchange: Callback<T>,
}

#[component]
pub(crate) fn Select<T: Copy + PartialEq + 'static>(props: &SelectProps<T>) -> Html {
    let select = use_node_ref();
    let values: Vec<T> = props.options.iter().map(|&(value, _)| value).collect();

    // Once a player has chosen, the browser no longer heeds the `selected` attribute.
    let chosen = values.iter().position(|&value| value == props.value);
    use_effect_with((chosen, select.clone()), |(chosen, select)| {
        if let (Some(index), Some(select)) = (chosen, select.cast::<HtmlSelectElement>()) {
            select.set_selected_index(*index as i32);
        }
    });

    let onchange = props.onchange.clone();
    let onchange = move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(&value) = values.get(index as usize) {
            onchange.emit(value);
        }
    };
    html! {
        <span class="select">
            <select
                ref={select}
                aria-label={&props.label}
                aria-describedby={&props.described_by}
                {onchange}
            >
                for (value, name) in &props.options {
                    <option selected={*value == props.value}>{ name }</option>
                }
            </select>
        </span>
    }
}
