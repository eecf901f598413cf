//! The Study screen: one board, over Review or Analyse.

mod analyse;
mod best;
mod cards;
mod graph;
mod lines;
mod other_game;
mod review;
mod tree;

use yew::prelude::*;

use super::board::Board;
use super::parts::{
    LineSteps, Radio, Stepper, Typing, icon_button, link_field, moves, offer_buttons, pill,
    radio_group, screen_bar, text_play,
};
use super::sender::Sender;
use super::store::{ScreenProps, Store};
use super::widgets::{ButtonFocus, Icon, text};
use crate::state::study::{Action, Study, Why};
use crate::state::{Direction, Input, StudyPart};
use crate::words::t;
use crate::{view, words};

/// A copy of a game on the board, with what the review or the engine makes of it.
#[component]
pub(super) fn StudyScreen(ScreenProps { screen: study, store }: &ScreenProps<Study>) -> Html {
    let send = &store.send;
    let onchoose = use_memo((), |()| send.with(Action::StepTo));
    let moments = if study.line.is_some() { &[] } else { study.story() };
    let moves = moves(study.listed(), moments, true, &onchoose);
    let view = view::study::board(study, store.state.library.settings());
    let (class, part) = match study.part {
        StudyPart::Review => ("part review", review::review(study, moves, store)),
        StudyPart::Analyse => ("part analyse", analyse::analyse(study, &view, moves, store)),
    };
    let share = icon_button(Icon::Share, t!("button.share"), send.on(Action::Share));
    let typing = Typing {
        position: *study.shown().position(),
        playable: study.playable(),
        computer: None,
        headline: words::study::headline(study),
        turn_key: study.shown().cursor().to_string(),
    };
    html! {
        <div class="parts study">
            { screen_bar(words::game_name(study.game().variant()), share, store) }
            { tabs(study.part, send) }
            <Board {view} keyboard_mode={store.keyboard_mode} send={send.clone()} />
            <div {class}>
                { part }
                { text_play(typing, send) }
            </div>
        </div>
    }
}

fn tabs(chosen: StudyPart, send: &Sender) -> Html {
    let radio = |part, label| Radio::new(label, part == chosen, Action::ChoosePart(part));
    let radios = vec![
        radio(StudyPart::Review, t!("review.name")),
        radio(StudyPart::Analyse, t!("study.analyse")),
    ];
    radio_group("part", t!("study.name"), radios, send)
}

/// The card for what is on show, over the buttons that step.
fn story(study: &Study, track: Html, store: &Store) -> Html {
    html! {
        <div key="story" class="story">
            <>{ cards::current(study, &store.send) }</>
            { news(store) }
            <>{ steps(study, track, &store.send) }</>
        </div>
    }
}

/// What has just happened, such as a refusal, and a link that is on offer.
fn news(Store { state, latest, send, .. }: &Store) -> Html {
    let (news, offer) = (words::study::news(latest.as_ref()), state.tab.link_offer.as_ref());
    html! {
        <div class="news buttons">
            if !news.is_empty() {
                <p class="detail" aria-hidden="true">{ text(news) }</p>
            }
            { link_field(offer, send) }
            { offer_buttons(offer, false, send) }
        </div>
    }
}

/// The buttons that step through the game, with `track` between them, or else those of Show why.
fn steps(study: &Study, track: Html, send: &Sender) -> Html {
    // Each has its own key, so that Yew never turns a focused button into another one.
    let (key, steps) = match study.why() {
        Some(Why::Showing { line, .. }) => (
            "line",
            html! {
                <LineSteps line={line.clone()} close_label={t!("button.close-why")} send={send.clone()} />
            },
        ),
        Some(_) => ("picking", pill(t!("button.close-why"), send, Input::Escape)),
        None => (
            "game",
            html! {
                <Stepper
                    can_go_back={study.listed().cursor() > 0}
                    can_go_on={study.neighbour(Direction::Forward).is_some()}
                    takes_focus={ButtonFocus::Never}
                    send={send.clone()}
                >
                    { track }
                </Stepper>
            },
        ),
    };
    html! { <div {key} class="steps">{ steps }</div> }
}
