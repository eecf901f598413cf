//! Below Study's board: the bar and Best moves, or during Show why the choice of line.

use noughts::{Continuation, Position};
use noughts_coach::Branch;
use web_sys::Element;
use yew::prelude::*;

use crate::state::Input;
use crate::state::study::{Action, BestMovesState, Study, Why, WhySubject};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Radio, focus_element, note, radio_group, text, text_as};
use crate::words::study::{bar_label, best_move_name, worth};
use crate::words::{cells, t};

/// So many moves fit across a third of a phone.
const MOVES_SHOWN: usize = 4;

pub(super) fn best_moves(study: &Study, send: &Sender) -> Html {
    let (position, best_moves_state) = (study.shown().position(), study.best_moves_state());
    let top = best_moves_state.analysis().into_iter().flat_map(|analysis| &analysis.top);
    let is_busy =
        matches!(best_moves_state, BestMovesState::Pending | BestMovesState::Deepening(_));
    html! {
        <div class="outlook">
            if let Some(Why::Showing { subject: WhySubject::Mistake(branch), .. }) = study.why {
                { branches(branch, send) }
            } else if study.why.is_none() {
                <h2 class={is_busy.then_some("deepening")}>{ text(t!("best.name")) }</h2>
                { bar(study) }
                <ol class="best" aria-label={t!("best.name")} tabindex="-1">
                    { for top.map(|best| item(position, best, send)) }
                </ol>
                if let BestMovesState::Failed = best_moves_state {
                    { note(t!("engine.failed")) }
                }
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
            <button type="button" class="pill" aria-label={best_move_name(position, best)} {onclick}>
                <span class="cells">
                    { text_as("first", format!("{square} ")) }
                    { text(cells(&best.line[1..best.line.len().min(MOVES_SHOWN)]) + " ") }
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
                <path class="o" d="M0 0h100v1H0" />
                <path class="x" d={format!("M0 0h{share}v1H0")} />
            </svg>
            { text(label) }
        </div>
    }
}

fn branches(chosen: Branch, send: &Sender) -> Html {
    let radio = |branch, label| Radio {
        label,
        spoken_label: None,
        checked: branch == chosen,
        onchange: send.with(move |_| Action::ShowBranch(branch)),
    };
    let radios =
        vec![radio(Branch::Played, t!("why.played")), radio(Branch::Better, t!("why.better"))];
    radio_group("branch", t!("why.which"), radios)
}
