use yew::prelude::*;

use crate::state::Action;
use crate::ui::sender::Sender;

pub(crate) struct Radio {
    label: String,
    spoken_label: Option<String>,
    checked: bool,
    action: Action,
}

impl Radio {
    pub(crate) fn new(label: String, checked: bool, action: impl Into<Action>) -> Self {
        Self { label, spoken_label: None, checked, action: action.into() }
    }

    /// Names it for screen readers, where the label alone would sound like another group's.
    pub(crate) fn spoken_as(self, label: String) -> Self {
        Self { spoken_label: Some(label), ..self }
    }
}

/// A group of radio buttons, each of which sends an action. `name` must be unique on the page.
pub(crate) fn radio_group(
    name: &'static str,
    legend: String,
    radios: Vec<Radio>,
    send: &Sender,
) -> Html {
    html! {
        <div class="choice" role="radiogroup" aria-label={legend.clone()}>
            <span class="legend" aria-hidden="true">{ legend }</span>
            <div class="segments">
                for Radio { label, spoken_label, checked, action } in radios {
                    <label>
                        <input
                            type="radio"
                            {name}
                            aria-label={spoken_label}
                            {checked}
                            onchange={send.with(move |_| action.clone())}
                        />
                        <span>{ label }</span>
                    </label>
                }
            </div>
        </div>
    }
}
