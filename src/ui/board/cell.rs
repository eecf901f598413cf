use std::cmp::Ordering;

use noughts::{Mark, Square, Variant};
use web_sys::Element;
use yew::prelude::*;

use super::badge::badge;
use super::marks::drawing;
use crate::layout::pad_digit;
use crate::ui::widgets::{sprite, text_as};
use crate::view::{CellContent, CellView, Destination, Digit, Marker, SubBoardState};
use crate::words;

#[derive(Clone, Copy, Properties, PartialEq)]
pub(super) struct CellProps {
    pub(super) view: CellView,
    pub(super) is_tab_stop: bool,
    /// A finger is resting on it.
    pub(super) is_touched: bool,
}

/// One cell of the board. Its props are small and compare by value, so a move renders only the
/// cells that it changes. It has no handlers: the board has one of each kind, and finds the cell
/// with [`square_of`].
#[component]
pub(super) fn Cell(&CellProps { view, is_tab_stop, is_touched }: &CellProps) -> Html {
    let CellView { content, is_playable, is_last_move, digit } = view;
    // Most renders only open or close the cell, which changes none of this.
    let markup = use_memo((content, is_last_move), |(content, is_last_move)| Markup {
        name: words::cell_name(content).into(),
        square: content.square.to_string().into(),
        class: classes_of(content, *is_last_move).to_string().into(),
        inside: inside(content),
    });
    let sends_to = content.sends_to.map(|destination| match destination {
        Destination::SubBoard(place) => place.into(),
        Destination::Anywhere => "any",
    });
    let (plays, picks) = match digit {
        Some(Digit::PlaysCell(place)) => (Some(pad_digit(place).to_string()), None),
        Some(Digit::PicksSubBoard(place)) => (None, Some(pad_digit(place).to_string())),
        None => (None, None),
    };
    html! {
        <div role="gridcell" data-sends={sends_to} class={is_touched.then_some("touched")}>
            <button
                type="button"
                class={&markup.class}
                aria-label={&markup.name}
                aria-disabled={(!is_playable).then_some("true")}
                tabindex={if is_tab_stop { "0" } else { "-1" }}
                data-square={&markup.square}
                data-digit={plays}
                data-region-digit={picks}
                data-life={content.moves_to_live.map(|moves| "•".repeat(moves))}
                data-step={content.ghost.and_then(|ghost| Some(ghost.step?.to_string()))}
            >
                { markup.inside.clone() }
            </button>
        </div>
    }
}

/// The parts of a cell's markup that depend only on its content.
struct Markup {
    name: AttrValue,
    square: AttrValue,
    class: AttrValue,
    inside: Option<Html>,
}

/// The button of the cell that an event happened in, and its square.
pub(super) fn square_of(event: &Event) -> Option<(Element, Square)> {
    let button = event.target_dyn_into::<Element>()?.closest(".cell").ok()??;
    let square = Square::parse(&button.get_attribute("data-square")?)?;
    Some((button, square))
}

/// The button of the cell at `square`.
pub(super) fn button_at(grid: &NodeRef, square: Square) -> Option<Element> {
    grid.cast::<Element>()?.query_selector(&format!("[data-square={square}]")).ok()?
}

/// The elements inside a cell's button. An empty cell has none, which keeps a large board quick to
/// render.
fn inside(content: &CellContent) -> Option<Html> {
    let ghost = content.ghost.map(|ghost| ghost.mark);
    // The coach points with a pale mark: both are drawn, and the styles show the mover's. In
    // Vanishing that would look like a fading mark, so a hint there has only its ring.
    let is_bare = (content.variant, content.marker) == (Variant::Vanishing, Some(Marker::Hint));
    let pointed =
        content.marker.filter(|_| !is_bare).map(|_| html! { <>{ for Mark::BOTH.map(drawing) }</> });
    let mark = content.mark.or(ghost).map(drawing).or(pointed);
    (mark.is_some() || content.outcome.is_some() || content.badge.is_some()).then(|| {
        html! {
            <>
                <svg viewBox="0 0 100 100" aria-hidden="true">{ mark }</svg>
                { content.badge.map(badge) }
                if let Some(remark) = content.remark {
                    <span class="remark">{ sprite(remark.into()) }</span>
                }
                { content.outcome.map(|verdict| text_as("outcome", words::outcome(verdict))) }
            </>
        }
    })
}

fn classes_of(content: &CellContent, is_last_move: bool) -> Classes {
    classes!(
        "cell",
        content.mark.or(content.ghost.map(|ghost| ghost.mark)).map_or("empty", <&str>::from),
        content.badge.map(|_| "badged"),
        content.ghost.map(|_| "ghost"),
        is_last_move.then_some("last"),
        (content.moves_to_live == Some(1)).then_some("fading"),
        content.is_in_complete_line.then_some("in-line"),
        content.sub_board.and_then(|state| match state {
            SubBoardState::Open => None,
            SubBoardState::Full => Some("closed"),
            SubBoardState::Won(_) => Some("covered"),
        }),
        content.marker.map(|marker| match marker {
            Marker::Hint => "advised",
            Marker::BetterMove => "starred",
            Marker::BestMove => "first-choice",
            Marker::Tried => "missed",
        }),
        content.outcome.map(|verdict| match verdict.lean().cmp(&0) {
            Ordering::Greater => "rated wins",
            Ordering::Equal => "rated draws",
            Ordering::Less => "rated loses",
        }),
    )
}
