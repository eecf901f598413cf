//! Study's steps and buttons, or else those of Show why.

use yew::prelude::*;

use super::graph::graph;
use super::lines::line_moves;
use crate::state::study::{Action, Judgement, Outlook, Partner, Study, Why};
use crate::state::{Direction, Input};
use crate::ui::hooks::use_language;
use crate::ui::parts::{LineSteps, Stepper, copy_button, link_field, pill, show_why};
use crate::ui::store::{Sender, Store};
use crate::ui::widgets::{Button, ButtonFocus, ButtonKind, Icon};
use crate::words::t;

pub(super) fn controls(study: &Study, Store { state, send, .. }: &Store) -> Html {
    // Each has its own key, so that Yew never turns a focused button into another one.
    let (key, controls) = match &study.why {
        Some(Why::Showing { line, .. }) => (
            "line",
            html! {
                <LineSteps line={line.clone()} close_label={t!("button.close-why")} send={send.clone()} />
            },
        ),
        Some(_) => ("picking", pill(t!("button.close-why"), send, Input::Escape)),
        None => ("steps", steps(study, send)),
    };
    let offer = state.tab.link_offer.as_ref();
    html! {
        <div {key} class="prompt tall">
            { controls }
            { link_field(offer, send) }
            { copy_button(offer, false, send) }
        </div>
    }
}

fn steps(study: &Study, send: &Sender) -> Html {
    let has_failed =
        matches!(study.judgement, Judgement::Failed) || matches!(study.outlook(), Outlook::Failed);
    let can_leave_line = study.line.is_some() && !study.game().moves().is_empty();
    html! {
        <>
            <Stepper
                can_go_back={study.shown().cursor() > 0}
                can_go_on={study.neighbour(Direction::Forward).is_some()}
                takes_focus={ButtonFocus::IfLost}
                send={send.clone()}
            >
                { track(study, send) }
            </Stepper>
            <Choices position={study.shown().cursor()} send={send.clone()}>
                if can_leave_line {
                    <Button kind={ButtonKind::Primary} label={t!("button.leave-line")} onclick={send.on(Action::LeaveLine)} />
                }
                if study.review_on_show().is_some() {
                    <Button
                        label={t!("button.next-mistake")}
                        is_available={study.next_mistake().is_some()}
                        onclick={send.on(Action::NextMistake)}
                    />
                }
                if study.can_show_why() {
                    { show_why(false, send) }
                }
                if has_failed {
                    { pill(t!("button.retry"), send, Action::Retry) }
                }
            </Choices>
        </>
    }
}

/// What is stepped through.
fn track(study: &Study, send: &Sender) -> Html {
    match (&study.line, &study.judgement) {
        (Some(line), _) => line_moves(line, study.game().cursor(), send),
        (None, Judgement::Ready(review)) => graph(review, study.game(), send.with(Action::GoTo)),
        (None, Judgement::Pending { percent, .. }) => html! {
            <progress aria-label={t!("review.progress")} value={percent.to_string()} max="100" />
        },
        (None, Judgement::Needless | Judgement::Failed) => html! { <div class="no-track" /> },
    }
}

#[derive(Properties, PartialEq)]
struct ChoicesProps {
    /// Any number that changes with the position, which withdraws the question.
    position: usize,
    send: Sender,
    children: Html,
}

/// The children, and Play on from here. Once that is pressed, the row asks against whom.
#[component]
fn Choices(ChoicesProps { position, send, children }: &ChoicesProps) -> Html {
    use_language();
    let asked_at = use_state_eq(|| None);
    let set = |value: Option<usize>| {
        let asked_at = asked_at.setter();
        Callback::from(move |_| asked_at.set(value))
    };
    let withdraw = asked_at.setter();
    use_effect_with(*position, move |_| withdraw.set(None));
    html! {
        if *asked_at == Some(*position) {
            <div key="partners" class="buttons" role="group" aria-label={t!("button.play-on")}>
                <Button
                    label={t!("button.against-computer")}
                    takes_focus={ButtonFocus::Always}
                    onclick={send.on(Action::PlayOn(Partner::Computer))}
                />
                { pill(t!("setup.two-players"), send, Action::PlayOn(Partner::Person)) }
                <Button icon={Icon::Close} icon_only=true label={t!("button.cancel")} onclick={set(None)} />
            </div>
        } else {
            <div key="choices" class="buttons">
                { children.clone() }
                <Button class="play-on" label={t!("button.play-on")} onclick={set(Some(*position))} />
            </div>
        }
    }
}
