//! One board for every game. It draws a [`BoardView`] and reports a square; it knows no rules.

mod badge;
mod cell;
mod geometry;
mod keyboard;
mod layers;
mod long_press;
mod marks;
mod sparks;
mod thumbnail;

use noughts::{Mark, Outcome};
use yew::prelude::*;

pub(super) use badge::danger_key;
pub(super) use thumbnail::{diagram, thumbnail};

use super::hooks::KeyboardMode;
use super::sender::Sender;
use super::widgets::focus_element;
use crate::platform::language;
use crate::state::Input;
use crate::view::{BoardView, CellView};
use crate::words::t;
use cell::{Cell, CellProps, button_at, square_of};
use keyboard::use_keyboard;
use layers::{Overlay, arrows, background, coordinates};
use long_press::use_long_press;
use sparks::sparks;

#[derive(Properties, PartialEq)]
pub(super) struct BoardProps {
    pub(super) view: BoardView,
    pub(super) keyboard_mode: KeyboardMode,
    pub(super) send: Sender,
}

#[component]
pub(super) fn Board(BoardProps { view, keyboard_mode, send }: &BoardProps) -> Html {
    let grid = use_node_ref();
    let (tab_stop, onkeydown) = use_keyboard(view, &grid, *keyboard_mode != KeyboardMode::Unused);
    let long_press = use_long_press();
    // A cell remembers its name, so another language needs new cells, as another size does. Each
    // language has a sender of its own.
    let key =
        use_memo((view.size, send.clone()), |(size, _)| format!("{size} {}", language::tag()));

    let send = send.clone();
    let onclick = move |event: MouseEvent| {
        // A double click's second half would be refused, and the refusal would talk over the move.
        if let Some((button, square)) = square_of(&event)
            && (event.detail() < 2 || !button.has_attribute("aria-disabled"))
        {
            send.emit(Input::Cell(square));
        }
    };
    // NVDA enters the application area by focusing it, so the focus is passed on to a cell.
    let cells = grid.clone();
    let onfocus = move |event: FocusEvent| {
        if square_of(&event).is_none() {
            focus_element(button_at(&cells, tab_stop));
        }
    };
    let shows_digits = *keyboard_mode == KeyboardMode::WithDigits;
    let cell = |&view: &CellView| {
        let view = CellView { digit: view.digit.filter(|_| shows_digits), ..view };
        let square = view.content.square;
        let is_touched =
            view.is_playable && view.content.sends_to.is_some() && long_press.on == Some(square);
        CellProps { view, is_tab_stop: square == tab_stop, is_touched }
    };
    let won: Vec<_> =
        view.sub_boards.iter().copied().filter(|it| it.state.winner().is_some()).collect();
    let is_victory = matches!(view.outcome, Some(Outcome::Win(_))) && !view.is_defeat;
    html! {
        // NVDA keeps the arrows and letters for itself on a button in a grid, but not in here.
        <div
            class={classes!(classes_of(view), shows_digits.then_some("keyed"))}
            role="application"
            aria-label={t!("board.area")}
            tabindex="-1"
            {onfocus}
        >
            { background(view) }
            <div
                key={key.as_str()}
                ref={grid}
                role="grid"
                aria-label={t!("board.name")}
                {onclick}
                {onkeydown}
                onpointerdown={&long_press.ondown}
                onpointerup={&long_press.onup}
                onpointercancel={&long_press.onup}
            >
                for row in view.cells.chunks(view.size.into()) {
                    <Row cells={Vec::from_iter(row.iter().map(cell))} />
                }
            </div>
            <Overlay {won} />
            { view.has_coordinates.then(|| coordinates(view.size)) }
            if !view.arrows.is_empty() {
                { arrows(view) }
            }
            if let Some(square) = view.fresh_move.filter(|_| is_victory) {
                { sparks(square, view.size) }
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    cells: Vec<CellProps>,
}

/// A move leaves many rows as they were, and Yew then skips their cells.
#[component]
fn Row(RowProps { cells }: &RowProps) -> Html {
    html! {
        <div role="row">
            for &cell in cells {
                <Cell ..cell />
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
    let active_boards = view.sub_boards.iter().filter(|sub_board| sub_board.is_active).count();
    classes!(
        "board",
        result,
        // The side to move can have won only by the other's line.
        (view.outcome == Some(Outcome::Win(view.turn))).then_some("line-lost"),
        (!view.sub_boards.is_empty()).then_some("nested"),
        (active_boards > 1).then_some("free"),
        view.fresh_move.map(|_| "fresh"),
    )
}
