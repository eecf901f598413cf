//! The card below a lesson or a puzzle: what has come of a move, and the next step.

use noughts_coach::Phase;
use yew::prelude::*;

use super::course::ladder_button;
use super::go;
use super::progress::rating;
use crate::learn::{LearnRoute, SetPage};
use crate::library::Library;
use crate::state::learn::{Action, ExerciseSource, Help, Milestone, Solving, easiest_puzzle};
use crate::state::{self, Input, Navigation};
use crate::ui::parts::{LineSteps, keyed_button, main_button, pill, show_why};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::ButtonFocus::IfLost;
use crate::ui::widgets::ButtonKind::Primary;
use crate::ui::widgets::{Card, Icon, Tone, card, note};
use crate::words::{self, Caption, t};

pub(super) fn current(solving: &Solving, store: &Store) -> Html {
    let (library, send) = (&store.state.library, &store.send);
    let learning = library.learning();
    let Caption { headline, detail } =
        words::learn::caption(solving, learning, store.latest.as_ref());
    let why = || solving.line_to_show().map(|_| show_why(false, send));
    let retry = |input| main_button(t!("button.retry"), send.on(input));
    let (mut picture, mut buttons) = (Html::default(), Html::default());
    let (tone, icon) = match (&solving.run.phase, &solving.line, &solving.help) {
        _ if let Some(square) = solving.unjudged => {
            buttons = retry(Input::Cell(square));
            (Tone::Neutral, Icon::Warning)
        }
        (Phase::Solved, ..) => {
            picture = words::learn::new_rating(solving, learning).map(rating).unwrap_or_default();
            buttons = html! { <key="solved">{ after_solving(solving, library, send) }</> };
            (Tone::Good, Icon::Done)
        }
        (phase, Some(line), _) => {
            let is_miss = matches!(phase, Phase::Missed(_));
            let close_label = if is_miss { t!("button.retry") } else { t!("button.close-why") };
            picture = note(words::certainty(line));
            buttons = html! { <LineSteps line={line.clone()} {close_label} send={send.clone()} /> };
            (if is_miss { Tone::Bad } else { Tone::Neutral }, Icon::Why)
        }
        (Phase::Missed(miss), ..) => {
            buttons = html! { <key="missed">{ retry(Input::Escape) }<>{ why() }</></> };
            if miss.is_only_slower() {
                (Tone::Neutral, Icon::Again)
            } else {
                (Tone::Bad, Icon::Stop)
            }
        }
        (Phase::AwaitingMove, _, Some(help)) => {
            if let Help::Nudge = help {
                picture = note(words::learn::price_of_move(solving, learning));
            }
            buttons = why().unwrap_or_default();
            (Tone::Neutral, Icon::Hint)
        }
        (Phase::AwaitingMove, ..) if solving.run.has_begun() => (Tone::Good, Icon::Done),
        _ => (Tone::Quiet, Icon::Done),
    };
    let label = (!headline.is_empty()).then_some((icon, headline));
    card(Card { tone, label, sentence: detail, picture, buttons })
}

/// The next step, and what else there is to do with a solution.
fn after_solving(solving: &Solving, library: &Library, send: &Sender) -> Html {
    let (learning, route) = (library.learning(), solving.next_route(library));
    let milestone = solving.milestone(learning);
    let label = match route {
        _ if milestone.is_some() => t!("solving.next-lesson"),
        LearnRoute::Step(..) => t!("solving.next-step"),
        LearnRoute::NextMistake => t!("button.next-mistake"),
        LearnRoute::Menu | LearnRoute::Set { page: SetPage::Result, .. } => t!("solving.finish"),
        _ => t!("puzzle.next"),
    };
    let mut buttons = vec![match milestone {
        Some(Milestone::Course) => ladder_button(solving.run.game.variant(), IfLost, library, send),
        _ => keyed_button("next", Primary, IfLost, label, send.on(leave_for(route))),
    }];
    if let ExerciseSource::Daily { day, .. } = solving.source {
        let result = words::learn::daily_result(day, learning.result(&solving.source.task()));
        buttons.push(pill(t!("puzzle.share-result"), send, Action::Share(Some(result))));
    }
    match &solving.source {
        ExerciseSource::Step { lesson, .. } if milestone.is_some() => {
            let easiest = easiest_puzzle(lesson, &solving.content.book, learning);
            buttons.push(pill(t!("solving.try-puzzles"), send, leave_for(easiest)));
        }
        ExerciseSource::Step { .. } => {}
        _ => buttons.push(pill(t!("study.name"), send, Action::OpenStudy)),
    }
    buttons.into_iter().collect()
}

/// Goes to `route` without adding to the history, so that Back leads to where the first exercise
/// was chosen.
pub(super) fn leave_for(route: LearnRoute) -> state::Action {
    let is_parent = matches!(route, LearnRoute::Menu | LearnRoute::Course(_));
    go(if is_parent { Navigation::Back } else { Navigation::Replace }, route)
}
