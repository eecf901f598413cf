//! One board for every game. It draws a [`BoardView`] and reports a square; it knows no rules.

mod cell;
mod flourish;
mod geometry;
mod keyboard;
mod layers;
mod marks;
mod resting;
mod thumbnail;

use yew::prelude::*;

pub(super) use thumbnail::Thumbnail;

use crate::rules::{Mark, Outcome, Square};
use crate::view::{BoardView, CellView};
use crate::words::t;
use cell::Cell;
use flourish::Flourish;
use keyboard::{Keyboard, use_keyboard};
use layers::{Ground, Overlay};
use resting::use_resting;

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
    let Keyboard { buttons, tab_stop, onkey } = use_keyboard(view, *focus_requests);
    let resting = use_resting(&buttons);

    let size = view.size;
    let can_flourish = !view.is_defeat && (view.outcome.is_some() || !view.regions.is_empty());
    let cell = |&view: &CellView| {
        let index = usize::from(view.square.index(size));
        html! {
            <Cell
                {view}
                is_tab_stop={view.square == tab_stop}
                is_touched={view.sends_to.is_some() && resting.on == Some(index)}
                node_ref={&buttons[index]}
                {onplay}
                onkey={&onkey}
            />
        }
    };
    html! {
        // NVDA keeps the arrows and letters for itself on a button in a grid, but not in here.
        <div
            class={classes!(classes_of(view), shows_digits.then_some("keyed"))}
            role="application"
            aria-label={t!("board.area")}
        >
            <Ground
                {size}
                regions={view.regions.clone()}
                highlights={view.highlights.clone()}
                lines={view.complete_lines.clone()}
            />
            <div
                key={size}
                role="grid"
                aria-label={t!("board.name")}
                onpointerdown={resting.ondown}
                onpointerup={&resting.onup}
                onpointercancel={&resting.onup}
            >
                for row in view.cells.chunks(size.into()) {
                    <div role="row">{ for row.iter().map(cell) }</div>
                }
            </div>
            <Overlay regions={view.regions.clone()} />
            if let Some(square) = view.fresh_move.filter(|_| can_flourish) {
                <Flourish
                    key={view.moves}
                    {square}
                    {size}
                    outcome={view.outcome}
                    regions={view.regions.clone()}
                />
            }
        </div>
    }
}

fn classes_of(view: &BoardView) -> Classes {
    let standing = match view.outcome {
        None if view.turn == Mark::X => "turn-x",
        None => "turn-o",
        Some(Outcome::Win(Mark::X)) => "won won-x",
        Some(Outcome::Win(Mark::O)) => "won won-o",
        Some(Outcome::Draw) => "drawn",
    };
    let active_regions = view.regions.iter().filter(|region| region.is_active).count();
    classes!(
        "board",
        standing,
        // The side to move can have won only by the other's line.
        (view.outcome == Some(Outcome::Win(view.turn))).then_some("line-lost"),
        (!view.regions.is_empty()).then_some("nested"),
        (active_regions > 1).then_some("free"),
        view.fresh_move.map(|_| "fresh"),
    )
}
