use yew::prelude::*;

use super::{PanelsProps, switch};
use crate::library::{GameRecord, Switch};
use crate::state::Refusal;
use crate::state::play::check_help;
use crate::words::{self, t};

/// What Show outcomes does, or why it does nothing in this game.
pub(super) fn about_outcomes(record: &GameRecord) -> String {
    match check_help(record) {
        _ if !record.game.variant().is_solved() => t!("coach.outcomes.unsolved"),
        Err(refusal @ Refusal::HelpAgainstFriend) => {
            words::refusal(refusal, record.game.position())
        }
        _ => t!("coach.outcomes.about"),
    }
}

pub(super) fn coach_panel(
    PanelsProps { settings, about_outcomes, send, .. }: &PanelsProps,
) -> Html {
    html! {
        <>
            { switch(Switch::Outcomes, t!("coach.outcomes"), about_outcomes.clone(), settings, send) }
            { switch(Switch::Threats, t!("coach.threats"), t!("coach.threats.about"), settings, send) }
        </>
    }
}
