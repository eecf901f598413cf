//! One board for every game. It draws a [`BoardView`] and reports a square; it knows no rules.

mod cell;
mod geometry;
mod layers;
mod marks;
mod thumbnail;

use yew::prelude::*;

pub(super) use thumbnail::Thumbnail;

use super::widgets::focus;
use crate::rules::{Mark, Square};
use crate::view::{BoardView, CellView};
use crate::words::t;
use cell::Cell;
use layers::{Ground, Overlay};

#[derive(Properties, PartialEq)]
pub(super) struct BoardProps {
    pub(super) view: BoardView,
    /// Prints on each cell the key that plays it.
    pub(super) shows_digits: bool,
    /// The board takes the focus each time that this grows.
    pub(super) focus_requests: u32,
    /// Must be the same in every render, or every cell would count as changed.
    pub(super) onplay: Callback<Square>,
}

#[component]
pub(super) fn Board(
    BoardProps { view, shows_digits, focus_requests, onplay }: &BoardProps,
) -> Html {
    let size = view.size;
    let buttons =
        use_memo(size, |&size| Square::all(size).map(|_| NodeRef::default()).collect::<Vec<_>>());
    let button_at = |square: Square| buttons[usize::from(square.index(size))].clone();

    // The board is one tab stop. It moves with each key, Tab itself included, and not with focus:
    // a new `tabindex` on the focused cell makes the browser restyle in the middle of a tap.
    let visited = use_state_eq(|| Square::new(0, 0));
    let tab_stop = Square::new(visited.row.min(size - 1), visited.column.min(size - 1));

    let tab_stop_button = button_at(tab_stop);
    use_effect_with(*focus_requests, move |&requests| {
        if requests > 0 {
            focus(&tab_stop_button);
        }
    });

    let onkey = {
        let (buttons, visited) = (buttons.clone(), visited.setter());
        use_callback(size, move |(from, event): (Square, KeyboardEvent), &size| {
            let is_chord = event.ctrl_key() || event.alt_key() || event.meta_key();
            let target = step(from, &event.key(), size - 1).filter(|_| !is_chord);
            if let Some(target) = target {
                event.prevent_default();
                focus(&buttons[usize::from(target.index(size))]);
            }
            visited.set(target.unwrap_or(from));
        })
    };

    let cell = |&view: &CellView| {
        html! {
            <Cell
                {view}
                is_tab_stop={view.square == tab_stop}
                node_ref={button_at(view.square)}
                {onplay}
                onkey={&onkey}
            />
        }
    };
    let class = classes!(
        "board",
        if view.turn == Mark::X { "turn-x" } else { "turn-o" },
        (!view.regions.is_empty()).then_some("nested"),
        (!view.complete_lines.is_empty()).then_some("decided"),
        shows_digits.then_some("keyed"),
    );
    html! {
        <div {class}>
            <Ground {size} regions={view.regions.clone()} highlights={view.highlights.clone()} />
            <div key={size} role="grid" aria-label={t!("board.name")}>
                for row in view.cells.chunks(size.into()) {
                    <div role="row">{ for row.iter().map(cell) }</div>
                }
            </div>
            <Overlay {size} regions={view.regions.clone()} lines={view.complete_lines.clone()} />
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
