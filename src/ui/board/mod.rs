//! One board for every game. It draws plain data and reports a square; it knows no rules.

mod cell;
mod drawing;
#[cfg(test)]
mod tests;
mod view;

use yew::prelude::*;

pub(super) use view::BoardView;

use super::focus;
use crate::rules::Square;
use cell::Cell;
use view::CellView;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) view: BoardView,
    pub(super) onplay: Callback<Square>,
}

#[component]
pub(super) fn Board(Props { view, onplay }: &Props) -> Html {
    // The board is one tab stop: the cell that had focus last.
    let focused = use_state_eq(|| None);
    // The cell that the pointer or the focus came to last.
    let pointed = use_state_eq(|| None);
    let (onfocus, onhover) = &*use_memo((), |()| {
        let (focus, point) = (focused.setter(), pointed.setter());
        let onfocus = Callback::from(move |square| {
            focus.set(Some(square));
            point.set(Some(square));
        });
        (onfocus, pointed.setter().to_callback())
    });
    let last = view.size - 1;
    let stop = focused
        .map_or(Square::new(0, 0), |at: Square| Square::new(at.row.min(last), at.column.min(last)));
    let targets = view
        .cells
        .iter()
        .find(|cell| Some(cell.square) == *pointed)
        .map_or(0, |cell| cell.sends_to);

    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        let is_chord = event.ctrl_key() || event.alt_key() || event.meta_key();
        if let Some(target) = step(stop, &event.key(), last).filter(|_| !is_chord) {
            event.prevent_default();
            focus::move_to(&format!("#cell-{target}"));
        }
    });
    let cell = |view: &CellView| {
        html! { <Cell view={view.clone()} is_tab_stop={view.square == stop} {onplay} {onfocus} {onhover} /> }
    };
    let row = |cells: &[CellView]| html! { <div role="row">{ cells.iter().map(cell).collect::<Html>() }</div> };

    html! {
        <div class={view.class.clone()}>
            { drawing::below(view, targets) }
            <div role="grid" aria-label="Board" {onkeydown}>
                { view.cells.chunks(view.size.into()).map(row).collect::<Html>() }
            </div>
            { drawing::above(view) }
        </div>
    }
}

/// Where a key takes the focus, on a board whose last row and column are numbered `last`.
fn step(Square { row, column }: Square, key: &str, last: u8) -> Option<Square> {
    Some(match key {
        "ArrowUp" => Square::new(row.saturating_sub(1), column),
        "ArrowDown" => Square::new(last.min(row + 1), column),
        "ArrowLeft" => Square::new(row, column.saturating_sub(1)),
        "ArrowRight" => Square::new(row, last.min(column + 1)),
        "Home" => Square::new(row, 0),
        "End" => Square::new(row, last),
        _ => return None,
    })
}
