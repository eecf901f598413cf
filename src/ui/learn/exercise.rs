//! A lesson or a puzzle on the board.

use gloo::timers::callback::Timeout;
use noughts_coach::Phase;
use yew::prelude::*;

use super::{controls, set};
use crate::learn::{LearnContent, Rating, SetPage};
use crate::library::Learning;
use crate::state::learn::{Action, ExerciseSource, Learn, Solving, next_route, ratings};
use crate::state::{Hint, PAUSE_MS};
use crate::ui::board::Board;
use crate::ui::parts::{Typing, pill, text_play};
use crate::ui::sender::Sender;
use crate::ui::status_panel::StatusPanel;
use crate::ui::store::Store;
use crate::ui::widgets::text;
use crate::words::t;
use crate::{view, words};

pub(super) fn exercise(
    solving: &Solving,
    content: &LearnContent,
    rating: Option<Rating>,
    store: &Store,
) -> Html {
    let (run, library, send) = (&solving.run, &store.state.library, &store.send);
    let view = view::learn::board(solving);
    let caption = words::learn::caption(solving, library.learning(), store.latest.as_ref());
    let typing = Typing {
        position: run.game.position().clone(),
        playable: solving.check_turn().into(),
        computer: Some(run.exercise.game.position().turn().other()),
        headline: caption.headline.clone(),
        turn_key: format!("{} {}", solving.source.task(), run.game.cursor()),
    };
    let is_busy = run.phase == Phase::Judging || solving.hint() == Some(&Hint::Requested);
    let next_route = next_route(&solving.source, content, library);
    html! {
        <>
            <StatusPanel {caption} subject={view.subject} outcome={view.outcome} {is_busy} />
            <Board {view} keyboard_mode={store.keyboard_mode} send={send.clone()} />
            { controls::prompt(solving, &next_route, store) }
            if let ExerciseSource::InSet { set, .. } = &solving.source {
                <div class="score set-buttons">
                    { pill(t!("set.name"), send, set::open(set, SetPage::Result)) }
                    { set::for_a_class(set, send) }
                </div>
            } else {
                <p class="score note">{ text(rating_note(solving, rating)) }</p>
            }
            { controls::toolbar(solving, &next_route, send) }
            <div class="side">{ text_play(typing, send) }</div>
        </>
    }
}

/// The puzzle's and the player's ratings. Empty for a lesson or a mistake.
fn rating_note(solving: &Solving, own: Option<Rating>) -> String {
    let Some(puzzle) = solving.source.puzzle() else { return String::new() };
    match own {
        Some(own) => t!("puzzle.ratings", puzzle = puzzle.rating.0, own = own.0),
        None => t!("puzzle.unrated"),
    }
}

/// The player's rating in the game of the open puzzle. It follows from every first try, so it is
/// not worked out again for each move.
#[hook]
pub(super) fn use_rating(learn: &Learn, learning: &Learning) -> Option<Rating> {
    let variant = learn.solving().and_then(|it| Some(it.source.puzzle()?.spec.variant));
    *use_memo((variant, learning.first_tries().to_vec()), |_| match learn {
        Learn::Ready { content, .. } => ratings(variant?, &content.book, learning).pop(),
        Learn::Waiting { .. } => None,
    })
}

/// Makes the other side's reply after a pause, even if it needs no engine, so that it is noticed.
#[hook]
pub(super) fn use_reply(learn: &Learn, send: &Sender) {
    let send = send.clone();
    let is_due = learn.solving().is_some_and(|it| matches!(it.run.phase, Phase::Replying(_)));
    use_effect_with(is_due, move |is_due| {
        let timer = is_due.then(|| Timeout::new(PAUSE_MS, move || send.emit(Action::Reply)));
        move || drop(timer)
    });
}
