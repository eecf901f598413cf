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

pub(super) use thumbnail::{diagram, thumbnail};

use super::hooks::{Keys, use_language};
use super::store::Sender;
use super::widgets::focus_element;
use crate::rules::{Mark, Outcome};
use crate::state::Input;
use crate::view::{BoardView, CellView};
use crate::words::t;
use cell::{Cell, button_at, square_of};
use flourish::flourish;
use keyboard::use_keyboard;
use layers::{Overlay, coordinates, ground};
use resting::use_resting;

#[derive(Properties, PartialEq)]
pub(super) struct BoardProps {
    pub(super) view: BoardView,
    pub(super) keys: Keys,
    pub(super) send: Sender,
}

#[component]
pub(super) fn Board(BoardProps { view, keys, send }: &BoardProps) -> Html {
    let language = use_language();
    let grid = use_node_ref();
    let (tab_stop, onkeydown) = use_keyboard(view, &grid, *keys != Keys::Unused);
    let resting = use_resting();

    let send = send.clone();
    let onclick = move |event: MouseEvent| {
        // The second half of a double click would be refused, and drown the first half's move.
        if let Some((button, square)) = square_of(&event)
            && (event.detail() < 2 || !button.has_attribute("aria-disabled"))
        {
            send.emit(Input::Cell(square));
        }
    };
    // From its reading cursor, NVDA enters the area by giving that the focus.
    let cells = grid.clone();
    let onfocus = move |event: FocusEvent| {
        if square_of(&event).is_none() {
            focus_element(button_at(&cells, tab_stop));
        }
    };
    let shows_digits = *keys == Keys::WithDigits;
    let cell = |&view: &CellView| {
        let view = CellView { digit: view.digit.filter(|_| shows_digits), ..view };
        let square = view.content.square;
        let is_touched =
            view.is_playable && view.content.sends_to.is_some() && resting.on == Some(square);
        html! { <Cell {view} is_tab_stop={square == tab_stop} {is_touched} /> }
    };
    let won: Vec<_> =
        view.regions.iter().copied().filter(|it| it.state.winner().is_some()).collect();
    let can_flourish = !view.is_defeat && (view.outcome.is_some() || !view.regions.is_empty());
    html! {
        // NVDA keeps the arrows and letters for itself on a button in a grid, but not in here.
        <div
            class={classes!(classes_of(view), shows_digits.then_some("keyed"))}
            role="application"
            aria-label={t!("board.area")}
            tabindex="-1"
            {onfocus}
        >
            { ground(view) }
            // A cell remembers its name, so another language needs new cells, as another size does.
            <div
                key={format!("{} {}", view.size, language.0)}
                ref={grid}
                role="grid"
                aria-label={t!("board.name")}
                {onclick}
                {onkeydown}
                onpointerdown={&resting.ondown}
                onpointerup={&resting.onup}
                onpointercancel={&resting.onup}
            >
                for row in view.cells.chunks(view.size.into()) {
                    <div role="row">{ for row.iter().map(cell) }</div>
                }
            </div>
            <Overlay {won} />
            { view.has_coordinates.then(|| coordinates(view.size)) }
            if let Some(square) = view.fresh_move.filter(|_| can_flourish) {
                { flourish(view, square) }
            }
        </div>
    }
}

fn classes_of(view: &BoardView) -> Classes {
    let result = match view.outcome {
        None if view.turn == Mark::X => "turn-x",
        None => "turn-o",
        Some(Outcome::Win(Mark::X)) => "won won-x",
        Some(Outcome::Win(Mark::O)) => "won won-o",
        Some(Outcome::Draw) => "drawn",
    };
    let active_regions = view.regions.iter().filter(|region| region.is_active).count();
    classes!(
        "board",
        result,
        // The side to move can have won only by the other's line.
        (view.outcome == Some(Outcome::Win(view.turn))).then_some("line-lost"),
        (!view.regions.is_empty()).then_some("nested"),
        (active_regions > 1).then_some("free"),
        view.fresh_move.map(|_| "fresh"),
    )
}
