//! The screen on which a position is set up.

use noughts::{Mark, Place, PositionDraft, Square, Variant};
use strum::VariantArray;
use yew::prelude::*;

use super::board::Board;
use super::parts::{Radio, main_button, radio_group, screen_bar, select, tool};
use super::sender::Sender;
use super::status_panel::StatusPanel;
use super::store::Store;
use super::widgets::Icon;
use crate::state::Input;
use crate::state::editor::{Action, Editor};
use crate::words::t;
use crate::{view, words};

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub(super) fn editor_screen(editor: &Editor, store: &Store) -> Html {
    let (draft, send) = (&editor.draft, &store.send);
    let games = Variant::VARIANTS.iter().map(|&it| (words::game_name(it), Action::Game(it)));
    let game = select(t!("setup.game"), games, draft.variant as usize, send);
    html! {
        <div class={classes!("parts", "editor", store.refusal_class())}>
            { screen_bar(t!("button.set-up"), game, store) }
            <StatusPanel
                caption={words::editor::caption(editor, store.latest.as_ref())}
                subject={draft.turn}
                outcome={None}
                is_busy=false
            />
            <Board view={view::editor::board(editor)} keyboard_mode={store.keyboard_mode} send={send.clone()} />
            <div class="prompt">
                { turn(draft.turn, send) }
                if draft.variant == Variant::Ultimate {
                    { active_board(draft.active, send) }
                } else if draft.variant == Variant::Vanishing {
                    { for Mark::BOTH.map(|mark| order(draft, mark, send)) }
                }
            </div>
            <div class="actions">
                { tool(Icon::Undo, t!("button.undo"), editor.can_undo(), send.on(Input::Undo)) }
                { tool(Icon::Remove, t!("editor.clear"), true, send.on(Action::Clear)) }
                { main_button(t!("editor.study"), send.on(Action::Study)) }
            </div>
        </div>
    }
}

fn turn(chosen: Mark, send: &Sender) -> Html {
    let radio = |mark: Mark| Radio::new(mark.to_string(), mark == chosen, Action::Turn(mark));
    radio_group("turn", t!("editor.turn"), Mark::BOTH.map(radio).into(), send)
}

fn active_board(chosen: Option<Place>, send: &Sender) -> Html {
    let name = |board| {
        Option::map_or_else(board, || t!("editor.any-board"), |it| words::sub_board(it).into())
    };
    let boards = [None].into_iter().chain(Place::all().map(Some));
    let options = boards.map(|board| (name(board), Action::ActiveBoard(board)));
    with_legend(t!("editor.active"), |label| {
        select(label, options, chosen.map_or(0, |it| it.index() + 1), send)
    })
}

/// Every order of one side's three newest marks. Choosing one does not reorder the list.
fn order(draft: &PositionDraft, mark: Mark, send: &Sender) -> Html {
    let present = draft.squares_of(mark);
    let present = &present[present.len().saturating_sub(3)..];
    let squares: Vec<_> = Square::all(3).filter(|it| present.contains(it)).collect();
    let mut orders = Vec::new();
    for indices in ORDERS {
        let order: Vec<_> = indices.iter().filter_map(|&it| squares.get(it).copied()).collect();
        if !orders.contains(&order) {
            orders.push(order);
        }
    }
    let chosen = orders.iter().position(|it| it == present).unwrap_or_default();
    let options = orders.into_iter().map(|it| (words::cells(&it), Action::Order(it)));
    with_legend(t!("editor.order", mark), |label| select(label, options, chosen, send))
}

fn with_legend(label: String, control: impl FnOnce(String) -> Html) -> Html {
    html! {
        <div class="choice">
            <span class="legend" aria-hidden="true">{ &label }</span>
            { control(label) }
        </div>
    }
}
