use yew::prelude::*;

use super::widgets::{Icon, Sprite, Text};
use crate::rules::{Mark, Outcome};
use crate::words::Shown;

/// A headline of more characters than this is set smaller, to fit a phone.
const LONG_HEADLINE: usize = 24;

#[derive(Properties, PartialEq)]
pub(super) struct StatusPanelProps {
    pub(super) shown: Shown,
    pub(super) turn: Mark,
    pub(super) outcome: Option<Outcome>,
    /// The computer is thinking.
    pub(super) is_busy: bool,
}

/// The status for the eye. The ear gets more, from the `Announcer`.
#[component]
pub(super) fn StatusPanel(props: &StatusPanelProps) -> Html {
    let Shown { headline, detail, is_rule } = &props.shown;
    let (icon, side) = match props.outcome {
        Some(Outcome::Draw) => (Icon::Draw, None),
        Some(Outcome::Win(winner)) => (winner.into(), Some(winner)),
        None => (props.turn.into(), Some(props.turn)),
    };
    let class = classes!(
        "headline",
        side.map(<&str>::from),
        props.outcome.map(|_| "over"),
        props.is_busy.then_some("busy"),
        (headline.chars().count() > LONG_HEADLINE).then_some("long"),
    );
    html! {
        <div class="status" aria-hidden="true">
            <p {class}>
                <Sprite {icon} />
                <Text text={headline.clone()} />
            </p>
            <p class={classes!("detail", is_rule.then_some("rule"))}>
                <Text text={detail.clone()} />
            </p>
        </div>
    }
}
