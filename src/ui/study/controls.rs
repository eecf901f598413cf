//! Study's steps and buttons, or else those of Show why.

use yew::prelude::*;

use super::graph::graph;
use super::lines::line_moves;
use crate::state::study::{Action, BestMovesState, Event, PlayOnOpponent, ReviewState, Study, Why};
use crate::state::{Direction, Input};
use crate::ui::parts::{
    LineSteps, Stepper, icon_pill, link_field, main_button, offer_buttons, pill, show_why,
};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, ButtonFocus, Icon};
use crate::words::t;

pub(super) fn controls(study: &Study, store: &Store) -> Html {
    let Store { state, send, .. } = store;
    // Each has its own key, so that Yew never turns a focused button into another one.
    let (key, controls) = match &study.why {
        Some(Why::Showing { line, .. }) => (
            "line",
            html! {
                <LineSteps line={line.clone()} close_label={t!("button.close-why")} send={send.clone()} />
            },
        ),
        Some(_) => ("picking", pill(t!("button.close-why"), send, Input::Escape)),
        None => ("steps", steps(study, store)),
    };
    let offer = state.tab.link_offer.as_ref();
    html! {
        <div {key} class="prompt tall">
            { controls }
            { link_field(offer, send) }
            { offer_buttons(offer, false, send) }
        </div>
    }
}

fn steps(study: &Study, store: &Store) -> Html {
    let send = &store.send;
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
            { if study.asks_for_opponent { opponents(send) } else { buttons(study, store) } }
        </>
    }
}

fn buttons(study: &Study, Store { latest, send, .. }: &Store) -> Html {
    let has_failed = matches!(study.review_state, ReviewState::Failed)
        || matches!(study.best_moves_state(), BestMovesState::Failed);
    let was_cancelled = *latest == Some(Event::PlayOnCancelled.into());
    html! {
        <div key="buttons" class="buttons">
            if study.line.is_some() && !study.game().moves().is_empty() {
                { main_button(t!("button.leave-line"), send.on(Action::LeaveLine)) }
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
            <Button
                class="play-on"
                label={t!("button.play-on")}
                takes_focus={if was_cancelled { ButtonFocus::Always } else { ButtonFocus::Never }}
                onclick={send.on(Action::AskForOpponent)}
            />
        </div>
    }
}

fn opponents(send: &Sender) -> Html {
    html! {
        <div key="partners" class="buttons" role="group" aria-label={t!("button.play-on")}>
            <Button
                label={t!("button.against-computer")}
                takes_focus={ButtonFocus::Always}
                onclick={send.on(Action::PlayOn(PlayOnOpponent::Computer))}
            />
            { pill(t!("setup.two-players"), send, Action::PlayOn(PlayOnOpponent::Person)) }
            { icon_pill(Icon::Close, t!("button.cancel"), true, send.on(Input::Escape)) }
        </div>
    }
}

/// What lies between the step buttons: a line's moves, or the review's graph or progress.
fn track(study: &Study, send: &Sender) -> Html {
    match (&study.line, &study.review_state) {
        (Some(line), _) => line_moves(line, study.game().cursor(), send),
        (None, ReviewState::Ready(review)) => graph(review, study.game(), send.with(Action::GoTo)),
        (None, ReviewState::Pending { percent, .. }) => html! {
            <progress aria-label={t!("review.progress")} value={percent.to_string()} max="100" />
        },
        (None, ReviewState::NoMoves | ReviewState::Failed) => html! { <div class="no-track" /> },
    }
}
