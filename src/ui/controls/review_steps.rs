//! The controls of a review, while it is made and once it is ready.

use yew::prelude::*;

use super::review_graph::ReviewGraph;
use super::why_steps::ShowWhy;
use crate::state::Action;
use crate::ui::stepper::Stepper;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonFocus, Icon, anchor};
use crate::words::{self, t};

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
                takes_focus={ButtonFocus::IfLost}
                onclick={store.on(Action::CloseReview)}
            />
        </>
    }
}

#[component]
pub(super) fn ReviewSteps() -> Html {
    let store = use_store();
    let Some(review) = store.mode.coaching.review() else { return anchor() };
    let moves = store.game().moves().len();
    let leans: Vec<_> = (0..=moves).map(|played| review.lean_for_x(played)).collect();
    let mistakes: Vec<_> = review.mistakes().collect();
    let has_another = mistakes.iter().any(|&index| index != store.shown().cursor());
    html! {
        <>
            <Stepper takes_focus={ButtonFocus::IfLost}>
                <ReviewGraph
                    {leans}
                    {mistakes}
                    current={store.shown().cursor()}
                    description={words::graph_description(review, moves)}
                    onchoose={store.sender().reform(Action::ReviewMove)}
                />
            </Stepper>
            <Button
                label={t!("button.next-mistake")}
                is_available={has_another}
                onclick={store.on(Action::NextMistake)}
            />
            <ShowWhy />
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
