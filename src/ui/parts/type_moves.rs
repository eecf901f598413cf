//! A move as two numbers, and the board as a matrix.

use noughts::{Mark, Position};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::pill;
use crate::state::{
    AppEvent, Field, Input, Playable, Refusal, TypingError, TypingErrorKind, parse_typed_move,
};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Disclosure, note, scroll_to, text};
use crate::words::{self, t};

/// What a screen tells Type moves.
#[derive(Clone, PartialEq)]
pub(crate) struct Typing {
    pub(crate) position: Position,
    pub(crate) playable: Playable,
    pub(crate) computer: Option<Mark>,
    /// The status's headline, which may be out of sight from here.
    pub(crate) headline: String,
    /// Any text that changes with a person's turn, but not with the computer's reply. An error
    /// stays on show until it changes.
    pub(crate) turn_key: String,
}

/// The way to play without seeing or touching the board.
pub(crate) fn text_play(typing: Typing, send: &Sender) -> Html {
    html! {
        <div class="text-play">
            <Disclosure title={t!("panel.typing")}>
                <TypeMoves {typing} send={send.clone()} />
            </Disclosure>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TypeMovesProps {
    typing: Typing,
    send: Sender,
}

#[derive(Clone, Copy, PartialEq)]
enum InputError {
    Typing(TypingError),
    Move(Refusal),
}

#[component]
fn TypeMoves(TypeMovesProps { typing, send }: &TypeMovesProps) -> Html {
    // The fields keep their own text, which is no part of the game until it is a move.
    let (row, column) = (use_node_ref(), use_node_ref());
    // The error is kept here, so that the computer's reply does not wipe it before it is read.
    let last_error = use_state(|| None::<(String, InputError)>);
    let input_error = last_error.as_ref().filter(|it| it.0 == typing.turn_key).map(|it| it.1);
    let entry = use_node_ref();
    // On a phone the fields open below the screen. Scrolling to the matrix too would hide the board.
    use_effect_with(entry.clone(), |entry| entry.cast().iter().for_each(scroll_to));

    let onsubmit = {
        let (typing, send, row, column) =
            (typing.clone(), send.clone(), row.clone(), column.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let (Some(row), Some(column)) = (row.cast(), column.cast()) {
                let input_error = submit(&typing, &row, &column, &send);
                last_error.set(input_error.map(|it| (typing.turn_key.clone(), it)));
            }
        }
    };

    let Typing { position, computer, .. } = typing;
    let field = |field: Field, label: String, node: NodeRef| {
        let is_wrong = matches!(input_error, Some(InputError::Typing(error))
            if error.field == field && error.kind != TypingErrorKind::Empty);
        html! {
            <label>
                { label }
                <input
                    ref={node}
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-invalid={is_wrong.then_some("true")}
                    aria-describedby="typing-message"
                />
            </label>
        }
    };
    let message = match input_error {
        _ if position.outcome().is_some() => String::new(),
        Some(InputError::Typing(error)) => words::typing_error(error),
        // The reply will have come by the time that this is read.
        Some(InputError::Move(Refusal::ComputersTurn)) => t!("typing.too-early"),
        Some(InputError::Move(refusal)) => words::refusal(refusal, position),
        None => t!("typing.about", size = position.variant().size()),
    };
    let matrix = words::matrix_rows(position, computer.map_or(Mark::X, Mark::other));
    let legend =
        if computer.is_some() { t!("typing.legend.computer") } else { t!("typing.legend.people") };
    html! {
        <>
            <div ref={entry} class="typing">
                <p class="title">{ text(typing.headline.clone()) }</p>
                <form class="fields" {onsubmit}>
                    { field(Field::Row, t!("typing.row"), row) }
                    { field(Field::Column, t!("typing.column"), column) }
                    <button class="pill">{ t!("button.play") }</button>
                </form>
                <p id="typing-message" class="note">{ text(message) }</p>
            </div>
            <pre class="matrix">{ for matrix.into_iter().map(text) }</pre>
            { note(legend) }
            { pill(t!("button.read-board"), send, AppEvent::BoardReadOut) }
        </>
    }
}

/// Plays the move, or asks again for the field that is wrong.
fn submit(
    Typing { position, playable, .. }: &Typing,
    row: &HtmlInputElement,
    column: &HtmlInputElement,
    send: &Sender,
) -> Option<InputError> {
    let mut next = row;
    let typed = parse_typed_move(&row.value(), &column.value(), position.variant().size());
    let input_error = match (typed, *playable) {
        (Err(_), Playable::None(refusal)) if position.outcome().is_some() => {
            send.emit(AppEvent::Refused(refusal));
            None
        }
        (Err(error), _) => {
            send.emit(AppEvent::Mistyped(error));
            next = if error.field == Field::Row { row } else { column };
            Some(InputError::Typing(error))
        }
        (Ok(square), _) => {
            row.set_value("");
            column.set_value("");
            send.emit(Input::Cell(square));
            playable.check(position, square).err().map(InputError::Move)
        }
    };
    next.select();
    let _ = next.focus();
    input_error
}
