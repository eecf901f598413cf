use yew::prelude::*;

use super::switch;
use crate::library::{Settings, Switch};
use crate::ui::sender::Sender;
use crate::ui::widgets::note;
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(super) struct CoachPanelProps {
    pub(super) settings: Settings,
    /// The game in play has outcomes to show.
    pub(super) is_solved: bool,
    pub(super) send: Sender,
}

#[component]
pub(super) fn CoachPanel(CoachPanelProps { settings, is_solved, send }: &CoachPanelProps) -> Html {
    let about_outcomes =
        if *is_solved { t!("coach.outcomes.about") } else { t!("coach.outcomes.unsolved") };
    html! {
        <>
            { switch(Switch::Outcomes, t!("coach.outcomes"), about_outcomes, settings, send) }
            { switch(Switch::Threats, t!("coach.threats"), t!("coach.threats.about"), settings, send) }
            { note(t!("coach.about")) }
        </>
    }
}
