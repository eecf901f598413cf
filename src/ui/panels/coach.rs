use yew::prelude::*;

use super::switch::SettingSwitch;
use crate::state::Switch;
use crate::ui::store::use_store;
use crate::words::t;

#[component]
pub(super) fn CoachPanel() -> Html {
    let is_solved = use_store().game().variant().is_solved();
    html! {
        <>
            <SettingSwitch
                switch={Switch::Outcomes}
                label={t!("coach.outcomes")}
                note={if is_solved { t!("coach.outcomes.about") } else { t!("coach.outcomes.unsolved") }}
            />
            <SettingSwitch
                switch={Switch::Threats}
                label={t!("coach.threats")}
                note={t!("coach.threats.about")}
            />
            <p class="note">{ t!("coach.about") }</p>
        </>
    }
}
