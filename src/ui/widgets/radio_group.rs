use yew::prelude::*;

pub(crate) struct Radio {
    pub(crate) label: String,
    /// For screen readers, where the label alone would sound like another group's.
    pub(crate) spoken_label: Option<String>,
    pub(crate) checked: bool,
    pub(crate) onchange: Callback<Event>,
}

/// A group of radio buttons. `name` must be unique on the page.
pub(crate) fn radio_group(name: &'static str, legend: String, radios: Vec<Radio>) -> Html {
    html! {
        <div class="choice" role="radiogroup" aria-label={legend.clone()}>
            <span class="legend" aria-hidden="true">{ legend }</span>
            <div class="segments">
                for Radio { label, spoken_label, checked, onchange } in radios {
                    <label>
                        <input type="radio" {name} aria-label={spoken_label} {checked} {onchange} />
                        <span>{ label }</span>
                    </label>
                }
            </div>
        </div>
    }
}
