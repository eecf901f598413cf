use std::cmp::Ordering;

use yew::prelude::*;

use super::marks::Marks;
use crate::coach::Danger;
use crate::rules::Square;
use crate::ui::widgets::Text;
use crate::view::{CellView, Destination, Digit, Pointer, RegionState};
use crate::words;

#[derive(Properties, PartialEq)]
pub(super) struct CellProps {
    pub(super) view: CellView,
    pub(super) is_tab_stop: bool,
    /// A finger is resting on it.
    pub(super) is_touched: bool,
    pub(super) node_ref: NodeRef,
    pub(super) onplay: Callback<Square>,
    pub(super) onkey: Callback<(Square, KeyboardEvent)>,
}

/// Its props are small and compare by value, so a move renders only the cells that it changes.
#[component]
pub(super) fn Cell(props: &CellProps) -> Html {
    let CellProps { view, is_tab_stop, is_touched, node_ref, onplay, onkey } = props;
    let CellView { square, is_playable, .. } = *view;
    let onplay = onplay.clone();
    let onclick = move |event: MouseEvent| {
        // The second half of a double click would be refused, and drown the first half's move.
        if is_playable || event.detail() < 2 {
            onplay.emit(square);
        }
    };
    let sends_to = view.sends_to.map(|destination| match destination {
        Destination::Region(place) => place.into(),
        Destination::Anywhere => "any",
    });
    let digit =
        view.digit.map(|(Digit::PlaysCell(place) | Digit::PicksRegion(place))| place.pad_digit());
    html! {
        <div role="gridcell" data-sends={sends_to} class={is_touched.then_some("touched")}>
            <button
                ref={node_ref}
                type="button"
                class={classes_of(view)}
                aria-label={words::cell_name(view)}
                aria-disabled={(!view.is_playable).then_some("true")}
                tabindex={if *is_tab_stop { "0" } else { "-1" }}
                data-digit={digit.map(String::from)}
                data-life={view.moves_to_live.map(|moves| "•".repeat(moves))}
                data-step={view.ghost.map(|ghost| ghost.step.to_string())}
                {onclick}
                onkeydown={onkey.reform(move |event| (square, event))}
            >
                <svg viewBox="0 0 100 100" aria-hidden="true">
                    <Marks />
                </svg>
                if let Some(verdict) = view.outcome {
                    <Text class="outcome" text={words::outcome(verdict)} />
                }
                if let Some(text) = view.pointer.and_then(words::cell_tag) {
                    <Text class="tag" {text} />
                }
            </button>
        </div>
    }
}

fn classes_of(view: &CellView) -> Classes {
    classes!(
        "cell",
        view.mark.or(view.ghost.map(|ghost| ghost.mark)).map_or("empty", <&str>::from),
        view.danger.map(|danger| match danger {
            Danger::Board => "risky",
            Danger::Game => "risky fatal",
        }),
        view.is_last_move.then_some("last"),
        (view.moves_to_live == Some(1)).then_some("fading"),
        view.is_in_complete_line.then_some("in-line"),
        view.region.and_then(|state| match state {
            RegionState::Open => None,
            RegionState::Full => Some("closed"),
            RegionState::Won(_) => Some("covered"),
        }),
        matches!(view.digit, Some(Digit::PicksRegion(_))).then_some("picks-region"),
        view.pointer.map(|pointer| match pointer {
            Pointer::Hint => "advised",
            Pointer::BetterMove => "advised better",
            Pointer::MovePlayed => "played",
        }),
        view.outcome.map(|verdict| match verdict.lean().cmp(&0) {
            Ordering::Greater => "rated wins",
            Ordering::Equal => "rated draws",
            Ordering::Less => "rated loses",
        }),
    )
}
