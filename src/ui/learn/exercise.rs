//! A lesson or a puzzle on the board.

use noughts_coach::Phase;
use yew::prelude::*;

use super::progress::steps_bar;
use super::{card, set};
use crate::library::Learning;
use crate::state::learn::{Action, ExerciseSource, Go, Solving, solved_steps};
use crate::state::{Hint, Input};
use crate::ui::board::Board;
use crate::ui::parts::tool;
use crate::ui::parts::{Typing, copy_button, link_field, offer_buttons, text_play};
use crate::ui::status_panel::StatusPanel;
use crate::ui::store::Store;
use crate::ui::widgets::Icon;
use crate::words::{Caption, t};
use crate::{view, words};

pub(super) fn exercise(solving: &Solving, store: &Store) -> Html {
    let (run, send, offer) = (&solving.run, &store.send, store.state.tab.link_offer.as_ref());
    let (view, task) = (view::learn::board(solving), words::learn::task(solving));
    let solver = run.exercise.game.position().turn();
    let typing = Typing {
        position: *run.game.position(),
        playable: solving.check_turn().into(),
        computer: Some(solver.other()),
        headline: task.clone(),
        turn_key: format!("{} {}", solving.source.task(), run.game.cursor()),
    };
    let caption = Caption { headline: task, detail: String::new() };
    let is_busy = run.phase == Phase::Judging || solving.hint() == Some(&Hint::Requested);
    html! {
        <>
            <>{ steps(&solving.source, store.state.library.learning()) }</>
            <StatusPanel {caption} subject={solver} outcome={None} {is_busy} />
            <Board {view} keyboard_mode={store.keyboard_mode} send={send.clone()} />
            <div class="part">
                <div class="story">{ card::current(solving, store) }<>{ toolbar(solving, store) }</></div>
                <div class="news buttons">
                    { link_field(offer, send) }
                    if let ExerciseSource::InSet { set, .. } = &solving.source {
                        { copy_button(offer, false, send) }
                        { set::for_a_class(set, send) }
                    } else {
                        { offer_buttons(offer, false, send) }
                    }
                </div>
                { text_play(typing, send) }
            </div>
        </>
    }
}

/// The bar of a lesson's steps, or of a set's questions.
fn steps(source: &ExerciseSource, learning: &Learning) -> Option<Html> {
    let (done, step) = match source {
        ExerciseSource::Step { lesson, step } => {
            (solved_steps(lesson, learning), usize::from(*step))
        }
        ExerciseSource::InSet { set, go, place, .. } => {
            (Go::of(set, *go, learning).grades.iter().map(|it| it.is_right()).collect(), *place)
        }
        _ => return None,
    };
    Some(steps_bar(&done, Some(step - 1), t!("why.step", step, total = done.len())))
}

fn toolbar(solving: &Solving, Store { state, send, .. }: &Store) -> Html {
    let (run, skip) = (&solving.run, card::leave_for(solving.next_route(&state.library)));
    let next = if run.is_solved() { t!("task.next") } else { t!("solving.skip") };
    // A double click must not buy the move before its price has been read.
    let ask = send.on(Input::Hint);
    let hint = Callback::from(move |click: MouseEvent| {
        if click.detail() < 2 {
            ask.emit(click);
        }
    });
    // Each exercise has buttons of its own, so that a double tap on Skip skips only one.
    html! {
        <div key={solving.source.task().to_string()} class="actions">
            { tool(Icon::Again, t!("solving.restart"), run.has_begun(), send.on(Input::Undo)) }
            { tool(Icon::Hint, t!("button.hint"), run.awaits_move(), hint) }
            { tool(Icon::Next, next, true, send.on(skip)) }
            { tool(Icon::Share, t!("button.share"), true, send.on(Action::Share(None))) }
        </div>
    }
}
