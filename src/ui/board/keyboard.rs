//! The board's one tab stop, and the keys that move it.

use noughts::{Place, Square};
use yew::prelude::*;

use super::cell::{button_at, square_of};
use crate::ui::widgets::{focus_element, is_chord, is_focus_in};
use crate::view::BoardView;

/// Gives the cell that is the tab stop, and the key handler for `grid`.
#[hook]
pub(super) fn use_keyboard(
    view: &BoardView,
    grid: &NodeRef,
    is_in_use: bool,
) -> (Square, Callback<KeyboardEvent>) {
    let (size, moves) = (view.size, view.moves);

    // The tab stop moves with each key, Tab itself included, and stays put until there has been
    // one: a new `tabindex` on the focused cell makes the browser restyle in the middle of a tap.
    let visited = use_state_eq(|| (Square::new(0, 0), None));
    let (square, visited_at) = *visited;
    let square = Square::new(square.row.min(size - 1), square.column.min(size - 1));
    let tab_stop = if !is_in_use || visited_at == Some(moves) {
        square
    } else {
        nearest_playable(view, square)
    };

    // In Ultimate a keyboard's focus follows to the active board. A finger's or a mouse's does not.
    let follows = !view.sub_boards.is_empty() && view.cells[tab_stop.index(size)].is_playable;
    let followed = grid.clone();
    use_effect_with(moves, move |_| {
        if follows && is_focus_in(".cell:focus-visible") {
            focus_element(button_at(&followed, tab_stop));
        }
    });

    let grid = grid.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let Some((_, from)) = square_of(&event) else { return };
        let target = step(from, &event.key(), size - 1).filter(|_| !is_chord(&event));
        if let Some(target) = target {
            event.prevent_default();
            focus_element(button_at(&grid, target));
        }
        visited.set((target.unwrap_or(from), Some(moves)));
    };
    (tab_stop, onkeydown.into())
}

/// In Ultimate, the playable cell nearest to `from`, a centre if possible. Elsewhere it is `from`.
fn nearest_playable(view: &BoardView, from: Square) -> Square {
    let playable =
        view.cells.iter().filter(|cell| cell.is_playable && cell.content.sub_board.is_some());
    let cost = |square: &Square| {
        let distance = square.row.abs_diff(from.row) + square.column.abs_diff(from.column);
        (distance > 0, square.split().1 != Place::Centre, distance)
    };
    playable.map(|cell| cell.content.square).min_by_key(cost).unwrap_or(from)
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
