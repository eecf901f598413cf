use std::cmp::Ordering;

use web_sys::Element;
use yew::prelude::*;

use super::marks::marks;
use crate::coach::Danger;
use crate::rules::Square;
use crate::ui::widgets::text_as;
use crate::view::{CellContent, CellView, Destination, Digit, Pointer, RegionState};
use crate::words;

#[derive(Properties, PartialEq)]
pub(super) struct CellProps {
    pub(super) view: CellView,
    pub(super) is_tab_stop: bool,
    /// A finger is resting on it.
    pub(super) is_touched: bool,
}

/// Its props are small and compare by value, so a move renders only the cells that it changes. It
/// has no handlers: the board has one of each kind, and finds the cell with [`square_of`].
#[component]
pub(super) fn Cell(&CellProps { view, is_tab_stop, is_touched }: &CellProps) -> Html {
    let CellView { content, is_playable, .. } = view;
    // Most renders only open or close the cell, which changes none of these.
    let fixed = use_memo(content, |content| {
        let (name, square) = (words::cell_name(content), content.square.to_string());
        (AttrValue::from(name), AttrValue::from(square), inside(content))
    });
    let (name, square, inside) = &*fixed;
    let sends_to = content.sends_to.filter(|_| is_playable).map(|destination| match destination {
        Destination::Region(place) => place.into(),
        Destination::Anywhere => "any",
    });
    let digit =
        view.digit.map(|(Digit::PlaysCell(place) | Digit::PicksRegion(place))| place.pad_digit());
    html! {
        <div role="gridcell" data-sends={sends_to} class={is_touched.then_some("touched")}>
            <button
                type="button"
                class={classes_of(&view)}
                aria-label={name}
                aria-disabled={(!is_playable).then_some("true")}
                tabindex={if is_tab_stop { "0" } else { "-1" }}
                data-square={square}
                data-digit={digit.map(String::from)}
                data-life={content.moves_to_live.map(|moves| "•".repeat(moves))}
                data-step={content.ghost.map(|ghost| ghost.step.to_string())}
            >
                { inside.clone() }
            </button>
        </div>
    }
}

/// The button of the cell that an event happened in, and its square.
pub(super) fn square_of(event: &Event) -> Option<(Element, Square)> {
    let button = event.target_dyn_into::<Element>()?.closest(".cell").ok()??;
    let square = Square::parse(&button.get_attribute("data-square")?)?;
    Some((button, square))
}

/// The reverse.
pub(super) fn button_at(grid: &NodeRef, square: Square) -> Option<Element> {
    grid.cast::<Element>()?.query_selector(&format!("[data-square={square}]")).ok()?
}

fn inside(content: &CellContent) -> Html {
    html! {
        <>
            <svg viewBox="0 0 100 100" aria-hidden="true">{ marks() }</svg>
            { content.outcome.map(|verdict| text_as("outcome", words::outcome(verdict))) }
            { content.pointer.and_then(words::cell_tag).map(|tag| text_as("tag", tag)) }
        </>
    }
}

fn classes_of(view: &CellView) -> Classes {
    let content = &view.content;
    classes!(
        "cell",
        content.mark.or(content.ghost.map(|ghost| ghost.mark)).map_or("empty", <&str>::from),
        content.danger.map(|danger| match danger {
            Danger::Board => "risky",
            Danger::Game => "risky fatal",
        }),
        view.is_last_move.then_some("last"),
        (content.moves_to_live == Some(1)).then_some("fading"),
        content.is_in_complete_line.then_some("in-line"),
        content.region.and_then(|state| match state {
            RegionState::Open => None,
            RegionState::Full => Some("closed"),
            RegionState::Won(_) => Some("covered"),
        }),
        matches!(view.digit, Some(Digit::PicksRegion(_))).then_some("picks-region"),
        content.pointer.map(|pointer| match pointer {
            Pointer::Hint => "advised",
            Pointer::BetterMove => "advised better",
            Pointer::MovePlayed => "played",
        }),
        content.outcome.map(|verdict| match verdict.lean().cmp(&0) {
            Ordering::Greater => "rated wins",
            Ordering::Equal => "rated draws",
            Ordering::Less => "rated loses",
        }),
    )
}
