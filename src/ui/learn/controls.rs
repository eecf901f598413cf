//! Below the board, in a lesson or a puzzle.

use noughts_coach::Phase;
use yew::prelude::*;

use crate::learn::{LearnRoute, PuzzlePool, SetPage};
use crate::library::Learning;
use crate::state::learn::{Action, ExerciseSource, Solving};
use crate::state::{self, Input, Navigation, Route};
use crate::ui::parts::{
    LineSteps, copy_button, keyed_button, link_field, offer_buttons, pill, show_why, tool,
};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::ButtonFocus::IfLost;
use crate::ui::widgets::ButtonKind::Primary;
use crate::ui::widgets::Icon;
use crate::words::{self, t};

/// The strip of buttons below the board. `next_route` is where Next leads.
pub(super) fn prompt(
    solving: &Solving,
    next_route: &LearnRoute,
    Store { state, send, .. }: &Store,
) -> Html {
    let (run, offer) = (&solving.run, state.tab.link_offer.as_ref());
    let close_label = match run.phase {
        Phase::Missed(_) => t!("button.retry"),
        _ => t!("button.close-why"),
    };
    html! {
        <div class="prompt">
            if let Some(field) = link_field(offer, send) {
                { field }
            } else if let Some(line) = &solving.line {
                <LineSteps line={line.clone()} {close_label} send={send.clone()} />
            } else if run.phase == Phase::Solved {
                { keyed_button("next", Primary, IfLost, label_of(next_route), send.on(go(next_route.clone()))) }
                { after_solving(solving, state.library.learning(), send) }
            } else if solving.line_to_show().is_some() {
                { show_why(false, send) }
            }
            // A set always has a button for its QR code, in the row below.
            if let ExerciseSource::InSet { .. } = solving.source {
                { copy_button(offer, true, send) }
            } else {
                { offer_buttons(offer, !run.awaits_move() || solving.line_to_show().is_some(), send) }
            }
        </div>
    }
}

pub(super) fn toolbar(solving: &Solving, next_route: &LearnRoute, send: &Sender) -> Html {
    let run = &solving.run;
    let next = if run.phase == Phase::Solved { t!("task.next") } else { t!("solving.skip") };
    // Each exercise has buttons of its own, so that a double tap on Skip skips only one.
    html! {
        <div key={solving.source.task().to_string()} class="actions">
            { tool(Icon::Mortarboard, t!("learn.name"), true, send.on(go(LearnRoute::Menu))) }
            { tool(Icon::Again, t!("solving.restart"), run.has_begun(), send.on(Input::Undo)) }
            { tool(Icon::Hint, t!("button.hint"), run.awaits_move(), send.on(Input::Hint)) }
            { tool(Icon::Next, next, true, send.on(go(next_route.clone()))) }
            { tool(Icon::Share, t!("button.share"), true, send.on(Action::Share(None))) }
        </div>
    }
}

/// What else there is to do with a solution.
fn after_solving(solving: &Solving, learning: &Learning, send: &Sender) -> Html {
    let study = || pill(t!("study.name"), send, Action::OpenStudy);
    match &solving.source {
        ExerciseSource::Step { lesson, step } if usize::from(*step) == lesson.steps.len() => {
            let pick = PuzzlePool::Idea(lesson.variant, lesson.idea.clone());
            pill(t!("solving.try-puzzles"), send, go(LearnRoute::NextPuzzle(pick)))
        }
        ExerciseSource::Step { .. } => Html::default(),
        ExerciseSource::Puzzle { .. }
        | ExerciseSource::InSet { .. }
        | ExerciseSource::Mistake { .. } => study(),
        ExerciseSource::Daily { day, .. } => {
            let result = words::learn::daily_result(*day, learning.result(&solving.source.task()));
            html! { <>{ pill(t!("puzzle.share-result"), send, Action::Share(Some(result))) }{ study() }</> }
        }
    }
}

fn label_of(route: &LearnRoute) -> String {
    match route {
        LearnRoute::Step(_, 1) => t!("solving.next-lesson"),
        LearnRoute::Step(..) => t!("solving.next-step"),
        LearnRoute::NextMistake | LearnRoute::Mistake(_) => t!("button.next-mistake"),
        LearnRoute::Menu
        | LearnRoute::Course(_)
        | LearnRoute::Set { page: SetPage::Result, .. } => t!("solving.finish"),
        LearnRoute::NextPuzzle(_)
        | LearnRoute::Puzzle(..)
        | LearnRoute::Daily(..)
        | LearnRoute::Set { .. } => {
            t!("puzzle.next")
        }
    }
}

/// Goes to `route` without adding to the history, so that Back leads to where the first exercise
/// was chosen.
fn go(route: LearnRoute) -> state::Action {
    let navigation = if route == LearnRoute::Menu { Navigation::Back } else { Navigation::Replace };
    state::Action::Go(navigation, Route::Learn(Ok(route)))
}
