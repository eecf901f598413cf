use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct RadioGroupProps {
    pub(crate) legend: AttrValue,
    pub(crate) children: ChildrenWithProps<Radio>,
}

#[component]
pub(crate) fn RadioGroup(RadioGroupProps { legend, children }: &RadioGroupProps) -> Html {
    html! {
        <div class="choice" role="radiogroup" aria-label={legend}>
            <span class="legend" aria-hidden="true">{ legend }</span>
            <div class="segments">{ for children.iter() }</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct RadioProps {
    /// The same for all the radios of a group.
    pub(crate) name: AttrValue,
    pub(crate) label: AttrValue,
    /// For screen readers, where the label alone would sound like another group's.
    #[prop_or_default]
    pub(crate) spoken_label: Option<AttrValue>,
    pub(crate) checked: bool,
    pub(crate) onchange: Callback<Event>,
}

#[component]
pub(crate) fn Radio(
    RadioProps { name, label, spoken_label, checked, onchange }: &RadioProps,
) -> Html {
    html! {
        <label>
            <input type="radio" {name} aria-label={spoken_label} checked={*checked} {onchange} />
            <span>{ label }</span>
        </label>
    }
}
