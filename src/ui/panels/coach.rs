use yew::prelude::*;

use super::switch::SettingSwitch;
use crate::library::Switch;
use crate::ui::store::use_store;
use crate::words::t;

#[component]
pub(super) fn CoachPanel() -> Html {
    let is_solved = use_store().game().variant().is_solved();
    let outcomes_note =
        if is_solved { t!("coach.outcomes.about") } else { t!("coach.outcomes.unsolved") };
    html! {
        <>
            <SettingSwitch
                switch={Switch::Outcomes}
                label={t!("coach.outcomes")}
                note={outcomes_note}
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
