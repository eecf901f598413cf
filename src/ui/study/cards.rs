//! Study's cards: a review's moments and summary, Try again and Show why.

use noughts_coach::{Branch, Moment, Phase};
use yew::prelude::*;

use crate::learn::{LearnRoute, lesson_for};
use crate::state::study::{Action, Help, Page, Retry, Study, Why, WhySubject};
use crate::state::{self, Input, Navigation, Route};
use crate::ui::parts::{Radio, keyed_button, main_button, pill, radio_group, show_why};
use crate::ui::sender::Sender;
use crate::ui::widgets::ButtonFocus::{Always, IfLost, Never};
use crate::ui::widgets::ButtonKind::{Pill, Primary};
use crate::ui::widgets::{ButtonFocus, Card, Icon, Tone, card, entry, note, sprite, text, text_as};
use crate::words::{self, Caption, t};

/// The card for what is on show.
pub(super) fn current(study: &Study, send: &Sender) -> Html {
    let Caption { headline, detail } = words::study::caption(study);
    let neutral = |buttons| Card { tone: Tone::Neutral, buttons, ..Card::default() };
    // A kind of card has its own key, so that Yew never turns a focused button into another one.
    let (key, icon, rest) = match study.page() {
        Page::Why(why) => ("why", Some(Icon::Why), why_card(why, send)),
        Page::Retry(retry) => ("retry", Some(Icon::Again), retry_card(retry, send)),
        Page::Failed => ("failed", Some(Icon::Warning), neutral(restart_button(send))),
        Page::Waiting => ("waiting", Some(Icon::Review), neutral(Html::default())),
        Page::Summary => ("summary", None, summary_card(study, send)),
        Page::Move => {
            let icon = study.moment().map_or(Icon::Review, |moment| moment.remark.into());
            ("move", Some(icon), move_card(study, send))
        }
        Page::Position => ("position", Some(Icon::Review), neutral(position_buttons(study, send))),
    };
    let card = card(Card { label: icon.map(|icon| (icon, headline)), sentence: detail, ..rest });
    html! { <key={key}>{ card }</> }
}

pub(super) fn restart_button(send: &Sender) -> Html {
    pill(t!("button.retry"), send, Action::RestartEngine)
}

/// The button that reviews a line, once that has ended the game.
pub(super) fn review_line_button(study: &Study, send: &Sender) -> Option<Html> {
    let line = study.line.as_ref()?;
    (line.is_over() || study.game().moves().is_empty())
        .then(|| pill(t!("button.review-line"), send, Action::ReviewLine))
}

fn position_buttons(study: &Study, send: &Sender) -> Html {
    let way_on = (!study.game().moves().is_empty()).then(|| match study.line {
        Some(_) => main_button(t!("button.leave-line"), send.on(Action::LeaveLine)),
        None => next_button(true, Never, send),
    });
    html! { <><>{ way_on }</>{ review_line_button(study, send) }</> }
}

fn next_button(is_main: bool, takes_focus: ButtonFocus, send: &Sender) -> Html {
    let kind = if is_main { Primary } else { Pill };
    keyed_button("next", kind, takes_focus, t!("task.next"), send.on(Action::NextCard))
}

fn move_card(study: &Study, send: &Sender) -> Card {
    let moment = study.moment();
    let is_mistake = moment.is_some_and(|it| it.mistake.is_some());
    let mut buttons = Vec::new();
    if is_mistake {
        let (label, onclick) = (t!("button.retry"), send.on(Action::TryAgain));
        buttons.push(keyed_button("again", Primary, IfLost, label, onclick));
        buttons.push(show_why(false, send));
    }
    let takes_focus = if is_mistake { Never } else { IfLost };
    buttons.push(next_button(!is_mistake, takes_focus, send));
    let tone = match moment.filter(|it| !study.is_opponents(it)) {
        Some(_) if is_mistake => Tone::Bad,
        Some(_) => Tone::Good,
        None => Tone::Neutral,
    };
    Card { tone, buttons: buttons.into_iter().collect(), ..Card::default() }
}

fn retry_card(Retry { run, help, .. }: &Retry, send: &Sender) -> Card {
    let (tone, is_solved) = match run.phase {
        Phase::Solved => (Tone::Good, true),
        Phase::Missed(_) => (Tone::Bad, false),
        _ => (Tone::Neutral, false),
    };
    let hint = if *help == Help::None { t!("button.hint") } else { t!("button.answer") };
    let buttons = html! {
        <>
            if is_solved {
                { next_button(true, Always, send) }
            } else if *help != Help::Answer {
                { keyed_button("hint", Pill, Never, hint, send.on(Input::Hint)) }
            }
            { pill(t!("button.leave-line"), send, Action::LeaveLine) }
        </>
    };
    Card { tone, buttons, ..Card::default() }
}

fn why_card(why: &Why, send: &Sender) -> Card {
    let mut card = Card { tone: Tone::Neutral, ..Card::default() };
    if let Why::Showing { subject, line, .. } = why {
        card.picture = note(words::certainty(line));
        if let &WhySubject::Mistake(chosen) = subject {
            let radio =
                |branch, label| Radio::new(label, branch == chosen, Action::ShowBranch(branch));
            let radios = vec![
                radio(Branch::Played, t!("why.played")),
                radio(Branch::Better, t!("why.better")),
            ];
            card.buttons = radio_group("branch", t!("why.which"), radios, send);
        }
    }
    card
}

/// Lists the moments, and offers the lesson on the player's chief mistake, or else on the other
/// side's.
fn summary_card(study: &Study, send: &Sender) -> Card {
    let (game, story) = (study.game(), study.story());
    let row = |moment: &Moment| {
        let content = html! {
            <>
                { sprite(moment.remark.into()) }
                { text_as("cells", format!("{}. {} ", moment.index + 1, game.moves()[moment.index])) }
                { text(words::study::brief(game, moment)) }
            </>
        };
        html! { <li>{ entry("", false, send.on(Action::GoTo(moment.index + 1)), content) }</li> }
    };
    let chief =
        story.iter().filter(|it| it.mistake.is_some()).min_by_key(|it| study.is_opponents(it));
    let (label, route) = match chief.and_then(|it| it.mistake.as_ref()) {
        Some(mistake) => {
            let name = lesson_for(game.variant(), mistake.fault);
            (t!("button.lesson", title = words::lesson_name(name)), LearnRoute::lesson(name))
        }
        None => (t!("learn.name"), LearnRoute::Course(game.variant())),
    };
    let go = state::Action::Go(Navigation::Push, Route::learn(route));
    Card {
        tone: Tone::Neutral,
        picture: html! { <ol class="moments">{ for story.iter().map(row) }</ol> },
        buttons: main_button(label, send.on(go)),
        ..Card::default()
    }
}
