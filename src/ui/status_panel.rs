use yew::prelude::*;

use super::widgets::Text;
use crate::words::Status;

#[derive(Properties, PartialEq)]
pub(super) struct StatusPanelProps {
    pub(super) status: Status,
    /// How many announcements there have been.
    pub(super) count: u32,
    /// The computer is thinking.
    pub(super) is_busy: bool,
}

/// The page's one live region.
#[component]
pub(super) fn StatusPanel(StatusPanelProps { status, count, is_busy }: &StatusPanelProps) -> Html {
    // The box never grows, so that the board never moves. Longer text is set smaller.
    let length = match (status.news.len(), status.turn.len()) {
        (..=38, ..=28) => None,
        (news, turn) if news + turn <= 100 => Some("long"),
        _ => Some("longest"),
    };
    // A live region speaks only when its text changes, so a repeat must differ by a space.
    let padding = if count % 2 == 0 { " " } else { " \u{a0}" };
    html! {
        <div class={classes!("status", length)} role="status">
            <Text class="news" text={status.news.clone() + padding} />
            <Text class={classes!("turn", is_busy.then_some("busy"))} text={status.turn.clone()} />
            <Text class="unseen" text={format!(" {}", status.unseen)} />
        </div>
    }
}
