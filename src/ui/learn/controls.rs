//! Below the board, in a lesson or a puzzle.

use yew::prelude::*;

use crate::learn::{Attempt, LearnRoute, Phase, Subject};
use crate::library::Progress;
use crate::platform::clock;
use crate::state::learn::{Action, Solving};
use crate::state::{self, Input, Route, Way};
use crate::ui::parts::{LineSteps, copy_button, link_field, pill, show_why, tool};
use crate::ui::store::{Sender, Store};
use crate::ui::widgets::{Button, ButtonFocus, ButtonKind, Icon};
use crate::words::{self, t};

pub(super) fn prompt(solving: &Solving, Store { state, send, .. }: &Store) -> Html {
    let (attempt, offer) = (&solving.attempt, state.tab.link_offer.as_ref());
    let close_label =
        if solving.hint.is_some() { t!("button.close-why") } else { t!("button.retry") };
    let next_label = match next_route(attempt) {
        LearnRoute::Lesson(_) => t!("button.next-lesson"),
        _ => t!("button.next-puzzle"),
    };
    html! {
        <div class="prompt">
            if let Some(field) = link_field(offer, send) {
                { field }
            } else if let Some(line) = &solving.line {
                <LineSteps line={line.clone()} {close_label} send={send.clone()} />
            } else if attempt.phase == Phase::Solved {
                <Button
                    kind={ButtonKind::Primary}
                    label={next_label}
                    takes_focus={ButtonFocus::IfLost}
                    onclick={go_on(attempt, send)}
                />
                if let Some(result) = daily_result(attempt, state.library.progress()) {
                    { pill(t!("button.share-result"), send, Action::Share(Some(result))) }
                }
            } else if solving.line_to_show().is_some() {
                { show_why(false, send) }
            }
            { copy_button(offer, true, send) }
        </div>
    }
}

pub(super) fn toolbar(solving: &Solving, send: &Sender) -> Html {
    let attempt = &solving.attempt;
    let to_menu = send.on(state::Action::Go(Way::Out, Route::LEARN));
    let next = if attempt.phase == Phase::Solved { t!("button.next") } else { t!("button.skip") };
    html! {
        <div class="actions">
            { tool(Icon::Mortarboard, t!("learn.name"), true, to_menu) }
            { tool(Icon::Again, t!("button.restart"), attempt.has_begun(), send.on(Input::Undo)) }
            { tool(Icon::Hint, t!("button.hint"), solving.check_turn().is_ok(), send.on(Input::Hint)) }
            { tool(Icon::Next, next, true, go_on(attempt, send)) }
            { tool(Icon::Share, t!("button.share"), true, send.on(Action::Share(None))) }
        </div>
    }
}

fn next_route(attempt: &Attempt) -> LearnRoute {
    attempt.subject.next_route(attempt.game.variant())
}

/// However many follow, Back leads to where the first was chosen.
fn go_on(attempt: &Attempt, send: &Sender) -> Callback<MouseEvent> {
    send.on(state::Action::Go(Way::Across, Route::Learn(Ok(next_route(attempt)))))
}

fn daily_result(attempt: &Attempt, progress: &Progress) -> Option<String> {
    let Subject::Puzzle(number, Some(day)) = attempt.subject else { return None };
    Some(words::learn::daily_result(&clock::format_day(day), progress.solution(number)?))
}
