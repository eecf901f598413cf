//! One board for every game. It draws plain data and reports a square; it knows no rules.

mod cell;
mod drawing;
mod scene;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use yew::prelude::*;

pub(super) use view::BoardView;

use super::focus;
use crate::rules::Square;
use cell::Cell;
use view::CellView;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) view: BoardView,
    /// Must be the same in every render, or every cell would count as changed.
    pub(super) onplay: Callback<Square>,
}

#[component]
pub(super) fn Board(Props { view, onplay }: &Props) -> Html {
    // The board is one tab stop. It moves with each key, Tab itself included, and not with focus:
    // a new `tabindex` on the focused cell makes the browser restyle in the middle of a tap.
    let visited = use_state_eq(|| Square::new(0, 0));
    let last = view.size - 1;
    let stop = Square::new(visited.row.min(last), visited.column.min(last));

    let onkey = &*use_memo(last, |_| {
        let visit = visited.setter();
        Callback::from(move |(from, event): (Square, KeyboardEvent)| {
            let is_chord = event.ctrl_key() || event.alt_key() || event.meta_key();
            let target = step(from, &event.key(), last).filter(|_| !is_chord);
            if let Some(target) = target {
                event.prevent_default();
                focus::move_to(&format!("#cell-{target}"));
            }
            visit.set(target.unwrap_or(from));
        })
    });
    let cell = |view: &Rc<CellView>| {
        html! { <Cell {view} is_tab_stop={view.square == stop} {onplay} {onkey} /> }
    };
    let row = |cells: &[Rc<CellView>]| {
        html! { <div role="row">{ cells.iter().map(cell).collect::<Html>() }</div> }
    };

    html! {
        <div class={view.class.clone()}>
            { drawing::below(view) }
            <div role="grid" aria-label="Board">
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
