//! The controls of a review, while it is made and once it is ready.

use yew::prelude::*;

use crate::state::Action;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Icon};
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(super) struct ReviewProgressProps {
    pub(super) judged: usize,
    pub(super) moves: usize,
}

#[component]
pub(super) fn ReviewProgress(ReviewProgressProps { judged, moves }: &ReviewProgressProps) -> Html {
    let store = use_store();
    html! {
        <>
            <progress
                aria-label={t!("review.progress")}
                value={judged.to_string()}
                max={moves.to_string()}
            />
            <Button
                label={t!("button.cancel")}
                inherits_focus=true
                onclick={store.on(Action::CloseReview)}
            />
        </>
    }
}

#[component]
pub(super) fn ReviewSteps() -> Html {
    let store = use_store();
    let index = store.shown().cursor();
    html! {
        <>
            <Button
                icon={Icon::Previous}
                icon_only=true
                label={t!("button.previous-move")}
                is_available={index > 0}
                onclick={store.on(Action::ReviewMove(index.saturating_sub(1)))}
            />
            <Button
                icon={Icon::Next}
                icon_only=true
                label={t!("button.next-move")}
                is_available={index + 1 < store.game().moves().len()}
                inherits_focus=true
                onclick={store.on(Action::ReviewMove(index + 1))}
            />
            <Button label={t!("button.try-again")} onclick={store.on(Action::TryAgain)} />
            <Button
                icon={Icon::Close}
                icon_only=true
                label={t!("button.close-review")}
                onclick={store.on(Action::CloseReview)}
            />
        </>
    }
}
