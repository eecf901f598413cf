use std::cmp::Ordering;

use yew::prelude::*;

use super::marks::Marks;
use crate::rules::Square;
use crate::ui::widgets::Text;
use crate::view::{CellView, Destination, Digit, Pointer, RegionState};
use crate::words;

#[derive(Properties, PartialEq)]
pub(super) struct CellProps {
    pub(super) view: CellView,
    pub(super) is_tab_stop: bool,
    pub(super) node_ref: NodeRef,
    pub(super) onplay: Callback<Square>,
    pub(super) onkey: Callback<(Square, KeyboardEvent)>,
}

/// Its props are small and compare by value, so a move renders only the cells that it changes.
#[component]
pub(super) fn Cell(CellProps { view, is_tab_stop, node_ref, onplay, onkey }: &CellProps) -> Html {
    let square = view.square;
    let sends_to = view.sends_to.map(|destination| match destination {
        Destination::Region(place) => place.into(),
        Destination::Anywhere => "any",
    });
    let digit =
        view.digit.map(|(Digit::PlaysCell(place) | Digit::PicksRegion(place))| place.pad_digit());
    html! {
        <div role="gridcell" data-sends={sends_to}>
            <button
                ref={node_ref}
                type="button"
                class={classes_of(view)}
                aria-label={words::cell_name(view)}
                aria-disabled={(!view.is_playable).then_some("true")}
                tabindex={if *is_tab_stop { "0" } else { "-1" }}
                data-digit={digit.map(String::from)}
                onclick={onplay.reform(move |_| square)}
                onkeydown={onkey.reform(move |event| (square, event))}
            >
                <svg viewBox="0 0 100 100" aria-hidden="true">
                    <Marks />
                </svg>
                if let Some(verdict) = view.outcome {
                    <Text class="outcome" text={words::outcome(verdict)} />
                } else if let Some(text) = view.pointer.and_then(words::cell_tag) {
                    <Text class="tag" {text} />
                }
            </button>
        </div>
    }
}

fn classes_of(view: &CellView) -> Classes {
    classes!(
        "cell",
        view.mark.map_or("empty", <&str>::from),
        view.is_last_move.then_some("last"),
        view.is_in_complete_line.then_some("in-line"),
        view.region.is_some_and(|(_, state)| state != RegionState::Open).then_some("closed"),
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
