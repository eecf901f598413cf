use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct SelectProps {
    pub(crate) label: AttrValue,
    /// The id of the text that explains the chosen option.
    #[prop_or_default]
    pub(crate) described_by: Option<AttrValue>,
    pub(crate) options: Vec<String>,
    /// One for each option, or none. They show only in a browser that lets a page style the list.
    #[prop_or_default]
    pub(crate) pictures: Vec<Html>,
    /// An index into `options`, which is what `onchange` is given too.
    pub(crate) chosen: usize,
    pub(crate) onchange: Callback<usize>,
}

#[component]
pub(crate) fn Select(props: &SelectProps) -> Html {
    let select = use_node_ref();
    // Once a player has chosen, the browser ignores the `selected` attribute. This also takes back
    // a choice that has been refused.
    let (chosen, node) = (props.chosen as i32, select.clone());
    use_effect(move || {
        let select = node.cast::<HtmlSelectElement>();
        if let Some(select) = select.filter(|it| it.selected_index() != chosen) {
            select.set_selected_index(chosen);
        }
    });
    let onchange = props.onchange.filter_reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().try_into().ok()
    });
    html! {
        <span class="select">
            <select
                ref={select}
                aria-label={&props.label}
                aria-describedby={props.described_by.clone()}
                onchange={move |event| _ = onchange.emit(event)}
            >
                for (index, name) in props.options.iter().enumerate() {
                    <option selected={index == props.chosen}>{ props.pictures.get(index).cloned() }{ name }</option>
                }
            </select>
        </span>
    }
}
