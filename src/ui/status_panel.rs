use noughts::{Mark, Outcome};
use yew::prelude::*;

use super::widgets::{Icon, sprite, text};
use crate::words::{Caption, around_name};

/// A headline of more characters than this is set smaller, to fit a phone.
const LONG_HEADLINE: usize = 21;

#[derive(Properties, PartialEq)]
pub(super) struct StatusPanelProps {
    pub(super) caption: Caption,
    /// The side that the headline is about, while the game goes on.
    pub(super) subject: Mark,
    pub(super) outcome: Option<Outcome>,
    /// The computer is thinking.
    pub(super) is_busy: bool,
}

/// The visible status. Screen readers get a fuller one from the `Announcer`.
#[component]
pub(super) fn StatusPanel(props: &StatusPanelProps) -> Html {
    let Caption { headline, detail } = &props.caption;
    let (icon, side) = match props.outcome {
        Some(Outcome::Draw) => (Icon::Draw, None),
        Some(Outcome::Win(winner)) => (winner.into(), Some(winner)),
        None => (props.subject.into(), Some(props.subject)),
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
            <p {class}>{ sprite(icon) }{ headline_text(headline) }</p>
            if !detail.is_empty() {
                <p class="detail">{ text(detail.clone()) }</p>
            }
        </div>
    }
}

fn headline_text(headline: &str) -> Html {
    let Some([before, name, after]) = around_name(headline) else { return text(headline) };
    html! { <span class="named">{ text(before) }<bdi>{ text(name) }</bdi>{ text(after) }</span> }
}

/// The status for a screen that has no board, and so no headline.
pub(super) fn status_line(detail: String) -> Html {
    html! {
        <div class="status" aria-hidden="true">
            <p class="detail">{ text(detail) }</p>
        </div>
    }
}
