use yew::prelude::*;

use super::{PanelsProps, switch};
use crate::library::Switch;
use crate::ui::widgets::note;
use crate::words::t;

pub(super) fn coach_panel(PanelsProps { settings, is_solved, send, .. }: &PanelsProps) -> Html {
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
