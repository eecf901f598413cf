//! The board's one tab stop, and the keys that move it.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use crate::rules::{Ninth, Square};
use crate::ui::widgets::{focus, is_chord};
use crate::view::BoardView;

pub(super) struct Keyboard {
    /// For each cell's button, in reading order.
    pub(super) buttons: Rc<Vec<NodeRef>>,
    pub(super) tab_stop: Square,
    pub(super) onkey: Callback<(Square, KeyboardEvent)>,
}

#[hook]
pub(super) fn use_keyboard(view: &BoardView, focus_requests: u32) -> Keyboard {
    let (size, moves) = (view.size, view.moves);
    let buttons =
        use_memo(size, |&size| Square::all(size).map(|_| NodeRef::default()).collect::<Vec<_>>());

    // The tab stop moves with each key, Tab itself included, and not with focus: a new `tabindex`
    // on the focused cell makes the browser restyle in the middle of a tap.
    let visited = use_state_eq(|| (Square::new(0, 0), None));
    let moves_now = use_mut_ref(|| moves);
    let (square, visited_at) = *visited;
    let square = Square::new(square.row.min(size - 1), square.column.min(size - 1));
    let tab_stop = if visited_at == Some(moves) { square } else { way_in(view, square) };

    let stop_button = buttons[usize::from(tab_stop.index(size))].clone();
    {
        let stop_button = stop_button.clone();
        use_effect_with(focus_requests, move |&requests| {
            if requests > 0 {
                focus(&stop_button);
            }
        });
    }
    {
        let (moves_now, follows) = (moves_now.clone(), !view.regions.is_empty());
        let is_playable = view.cells[usize::from(tab_stop.index(size))].is_playable;
        use_effect_with(moves, move |&moves| {
            moves_now.replace(moves);
            if follows && is_playable && has_keyboard_on_board() {
                focus(&stop_button);
            }
        });
    }

    let onkey = {
        let (buttons, visited) = (Rc::clone(&buttons), visited.setter());
        use_callback(size, move |(from, event): (Square, KeyboardEvent), &size| {
            let target = step(from, &event.key(), size - 1).filter(|_| !is_chord(&event));
            if let Some(target) = target {
                event.prevent_default();
                focus(&buttons[usize::from(target.index(size))]);
            }
            visited.set((target.unwrap_or(from), Some(*moves_now.borrow())));
        })
    };
    Keyboard { buttons, tab_stop, onkey }
}

/// Where regions send play elsewhere, the playable cell nearest to `from`, a centre if possible.
fn way_in(view: &BoardView, from: Square) -> Square {
    let playable = view.cells.iter().filter(|cell| cell.is_playable && cell.region.is_some());
    let cost = |square: &Square| {
        let distance = square.row.abs_diff(from.row) + square.column.abs_diff(from.column);
        (distance > 0, square.split().1 != Ninth::Centre, distance)
    };
    playable.map(|cell| cell.square).min_by_key(cost).unwrap_or(from)
}

/// A finger or a mouse focuses a cell too, but not visibly.
fn has_keyboard_on_board() -> bool {
    document().active_element().is_some_and(|it| it.matches(".cell:focus-visible") == Ok(true))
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
