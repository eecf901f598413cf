//! A move as two numbers, and the board as a matrix.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::rules::Mark;
use crate::state::{
    Action, ActionError, Event, Field, TypingError, TypingErrorKind, parse_typed_move,
};
use crate::ui::store::{Store, use_action, use_store};
use crate::ui::widgets::{Button, ButtonKind, Disclosure, Text};
use crate::words::{self, t};

/// The two ways to play without seeing or touching the board.
#[component]
pub(crate) fn TextPlay() -> Html {
    let store = use_store();
    let onread = use_action(&store, Action::Announce(Event::BoardReadOut));
    html! {
        <div class="text-play">
            <Disclosure title={t!("panel.typing")}>
                <TypeMoves />
            </Disclosure>
            <Button
                class="read-board"
                kind={ButtonKind::Plain}
                label={t!("button.read-board")}
                onclick={onread}
            />
        </div>
    }
}

#[component]
fn TypeMoves() -> Html {
    let store = use_store();
    // The fields keep their own text, which is no part of the game until it is a move.
    let (row, column) = (use_node_ref(), use_node_ref());
    // Kept here, so that the computer's reply does not wipe it before it is read.
    let last_complaint = use_state_eq(|| None);
    let turn = (store.record().id, store.record().undo_target(), store.place());
    let complaint = last_complaint.filter(|&(made_at, _)| made_at == turn).map(|(_, it)| it);

    let onsubmit = {
        let last_complaint = last_complaint.setter();
        let (store, row, column) = (store.clone(), row.clone(), column.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let (Some(row), Some(column)) = (row.cast(), column.cast()) {
                last_complaint.set(submit(&store, &row, &column).map(|it| (turn, it)));
            }
        }
    };

    let position = store.shown().position();
    let computer = store.attempt().map_or(store.record().setup().computer(), |_| Some(Mark::O));
    let size = position.variant().size();
    let is_wrong = |field| match complaint {
        Some(Complaint::Typing(error)) => {
            error.field == field && error.kind != TypingErrorKind::Empty
        }
        _ => false,
    };
    // The status line may be out of sight from here.
    let message = match complaint {
        _ if store.shown().is_over() => words::headline(&store),
        Some(Complaint::Typing(error)) => words::typing_error(error, size),
        Some(Complaint::Move(error)) => words::action_error(error, position.variant()),
        None => t!("typing.about", size),
    };
    let matrix = words::matrix_rows(position, computer.map_or(Mark::X, Mark::other));
    let legend =
        if computer.is_some() { t!("typing.legend.computer") } else { t!("typing.legend.people") };
    html! {
        <>
            <form class="fields" {onsubmit}>
                <NumberField
                    label={t!("typing.row")}
                    node_ref={row}
                    is_wrong={is_wrong(Field::Row)}
                />
                <NumberField
                    label={t!("typing.column")}
                    node_ref={column}
                    is_wrong={is_wrong(Field::Column)}
                />
                <button class="pill">{ t!("button.play") }</button>
            </form>
            <p id="typing-message" class="note">
                <Text text={message} />
            </p>
            <pre class="matrix">
                for text in matrix {
                    <Text {text} />
                }
            </pre>
            <p class="note">
                <Text text={legend} />
            </p>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct NumberFieldProps {
    label: AttrValue,
    node_ref: NodeRef,
    is_wrong: bool,
}

#[component]
fn NumberField(NumberFieldProps { label, node_ref, is_wrong }: &NumberFieldProps) -> Html {
    html! {
        <label>
            { label }
            <input
                ref={node_ref}
                type="text"
                inputmode="numeric"
                autocomplete="off"
                aria-invalid={is_wrong.then_some("true")}
                aria-describedby="typing-message"
            />
        </label>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Complaint {
    Typing(TypingError),
    Move(ActionError),
}

/// Plays the move, or asks again for the field that is wrong.
fn submit(store: &Store, row: &HtmlInputElement, column: &HtmlInputElement) -> Option<Complaint> {
    let mut next = row;
    let complaint =
        match parse_typed_move(&row.value(), &column.value(), store.shown().variant().size()) {
            Err(_) if store.shown().is_over() => {
                store.send(Action::Announce(Event::Refused(ActionError::GameOver)));
                None
            }
            Err(error) => {
                store.send(Action::Announce(Event::Mistyped(error)));
                next = if error.field == Field::Row { row } else { column };
                Some(Complaint::Typing(error))
            }
            Ok(square) => {
                // A move that only came too early is kept, to be confirmed again.
                let refusal = store.check(square).err();
                let is_early = refusal == Some(ActionError::ComputersTurn);
                if !is_early {
                    row.set_value("");
                    column.set_value("");
                }
                store.send(Action::Play(square));
                refusal.filter(|_| !is_early).map(Complaint::Move)
            }
        };
    next.select();
    let _ = next.focus();
    complaint
}
