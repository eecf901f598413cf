//! The bar and Best moves.

use noughts::{Continuation, Position};
use web_sys::Element;
use yew::prelude::*;

use crate::state::Input;
use crate::state::study::{BestMovesState, Study};
use crate::ui::sender::Sender;
use crate::ui::widgets::{focus_element, note, text, text_as};
use crate::words::study::{bar_label, worth};
use crate::words::{cells, place, t};

/// So many moves fit across a third of a phone.
const MOVES_SHOWN: usize = 4;

pub(super) fn best_moves(study: &Study, send: &Sender) -> Html {
    let (position, best_moves_state) = (study.shown().position(), study.best_moves_state());
    let top = best_moves_state.analysis().into_iter().flat_map(|analysis| &analysis.top);
    let is_busy =
        matches!(best_moves_state, BestMovesState::Pending | BestMovesState::Deepening(_));
    html! {
        <div class="outlook">
            <h2 class={is_busy.then_some("deepening")}>{ text(t!("best.name")) }</h2>
            { bar(study) }
            <ol class="best" aria-label={t!("best.name")} tabindex="-1">
                { for top.map(|best| item(position, best, send)) }
            </ol>
            if let BestMovesState::Failed = best_moves_state {
                { note(t!("engine.failed")) }
            }
        </div>
    }
}

fn item(position: &Position, best: &Continuation, send: &Sender) -> Html {
    let square = best.square();
    let onclick = send.with(move |event: MouseEvent| {
        // This button is about to be removed. Focusing the list keeps the next moves one Tab away.
        focus_element(event.target_unchecked_into::<Element>().closest("ol").ok().flatten());
        Input::Cell(square)
    });
    html! {
        <li key={square.to_string()}>
            <button type="button" class="pill" title={String::from(place(position.variant(), square))} {onclick}>
                <span class="cells">
                    { text_as("first", format!("{square} ")) }
                    { text(cells(&best.line()[1..best.line().len().min(MOVES_SHOWN)]) + " ") }
                </span>
                { text_as("worth", worth(position, best.verdict)) }
            </button>
        </li>
    }
}

/// The evaluation bar. X's share is on the left. An estimate is striped, and a proof is solid.
fn bar(study: &Study) -> Html {
    let Some((verdict, share)) = study.verdict().zip(study.share_of_x()) else {
        return html! { <div class="bar" /> };
    };
    let label = bar_label(study.shown().position(), verdict, share);
    html! {
        <div
            class={classes!("bar", if verdict.is_proven() { "proof" } else { "estimate" })}
            role="meter"
            aria-label={t!("bar.name")}
            aria-valuenow={share.to_string()}
            aria-valuetext={label.clone()}
        >
            <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
                <path class="o" d={format!("M{share} 0H100v1H{share}")} />
                <path class="x" d={format!("M0 0h{share}v1H0")} />
            </svg>
            { text(label) }
        </div>
    }
}
