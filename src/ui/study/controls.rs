//! Below Study's board: the controls of a review, while it is made and once it is ready, or else
//! those of Show why.

use yew::prelude::*;

use super::graph::graph;
use crate::coach::Review;
use crate::library::Settings;
use crate::state::study::{Action, Study, Topic, Why};
use crate::state::{Input, Refusal};
use crate::ui::parts::{LineSteps, Stepper, copy_button, link_field, pill, show_why};
use crate::ui::store::{Sender, Store};
use crate::ui::widgets::{Button, ButtonFocus};
use crate::words::t;

pub(super) fn controls(study: &Study, Store { state, send, .. }: &Store) -> Html {
    // Each has its own key, so that Yew never turns a focused button into another one.
    let (key, controls) = match (study.why(), &study.topic) {
        (Some(Why::Showing(line)), _) => (
            "line",
            html! {
                <LineSteps line={line.clone()} close_label={t!("button.close-why")} send={send.clone()} />
            },
        ),
        (Some(_), _) => ("picking", pill(t!("button.close-why"), send, Input::Escape)),
        (None, Topic::Judging { reviewer, .. }) => ("judging", progress(reviewer.progress(), send)),
        (None, Topic::Review { review, .. }) => {
            ("review", steps(study, review, state.library.settings(), send))
        }
        (None, Topic::Unjudged(Refusal::NoEngine)) => {
            ("failed", pill(t!("button.retry"), send, Action::Retry))
        }
        (None, _) => ("empty", Html::default()),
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

fn progress((done, total): (usize, usize), send: &Sender) -> Html {
    html! {
        <>
            <progress
                aria-label={t!("review.progress")}
                value={done.to_string()}
                max={total.to_string()}
            />
            <Button
                label={t!("button.cancel")}
                takes_focus={ButtonFocus::IfLost}
                onclick={send.on(Action::Cancel)}
            />
        </>
    }
}

fn steps(study: &Study, review: &Review, settings: &Settings, send: &Sender) -> Html {
    let game = study.game();
    html! {
        <>
            <Stepper
                can_go_back={game.cursor() > 0}
                can_go_on={game.has_undone_moves()}
                takes_focus={ButtonFocus::IfLost}
                send={send.clone()}
            >
                { graph(review, game, send.with(Action::GoTo)) }
            </Stepper>
            <Button
                label={t!("button.next-mistake")}
                is_available={study.next_mistake().is_some()}
                onclick={send.on(Action::NextMistake)}
            />
            if study.can_show_why(settings) {
                { show_why(false, send) }
            }
            { pill(t!("button.try-again"), send, Action::TryAgain) }
        </>
    }
}
