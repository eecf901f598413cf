use yew::prelude::*;

use crate::words::Status;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) status: Status,
    /// How many announcements there have been.
    pub(super) count: u32,
    /// The computer is thinking.
    pub(super) is_busy: bool,
}

/// The page's one live region.
#[component]
pub(super) fn StatusPanel(Props { status, count, is_busy }: &Props) -> Html {
    // The box never grows, so that the board never moves. Longer text is set smaller.
    let class = match (status.news.len(), status.turn.len()) {
        (..=38, ..=28) => "status",
        (news, turn) if news + turn <= 100 => "status long",
        _ => "status longest",
    };
    // A live region speaks only when its text changes, so a repeat must differ by a space.
    let news = [status.news.trim(), " ", if count % 2 == 0 { "" } else { "\u{a0}" }].concat();
    html! {
        <div {class} role="status">
            <span class="news">{ news }</span>
            <span class={if *is_busy { "turn busy" } else { "turn" }}>{ &status.turn }</span>
            <span class="unseen">{ " " }{ &status.unseen }</span>
        </div>
    }
}
