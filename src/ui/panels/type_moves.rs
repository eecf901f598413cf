//! A move as two numbers, and the board as a matrix.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Action, ActionError, Event, Field, TypingErrorKind, read_move};
use crate::ui::store::{Store, use_store};
use crate::ui::widgets::Text;
use crate::words::{self, t};

#[component]
pub(super) fn TypeMoves() -> Html {
    let store = use_store();
    // The fields keep their own text, which is no part of the game until it is a move.
    let (row, column) = (use_node_ref(), use_node_ref());
    let onsubmit = {
        let (store, row, column) = (store.clone(), row.clone(), column.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let (Some(row), Some(column)) = (row.cast(), column.cast()) {
                submit(&store, &row, &column);
            }
        }
    };

    let (position, setup) = (store.shown().position(), store.record().setup);
    let is_wrong = |field| match store.mode.event {
        Event::Mistyped(error) => error.field == field && error.kind != TypingErrorKind::Empty,
        _ => false,
    };
    // On a phone the status line is out of sight from here, so a refusal is repeated.
    let message = match store.mode.event {
        Event::Mistyped(_) | Event::Refused(_) => words::status(&store).news,
        _ => t!("typing.about", size = position.variant().size()),
    };
    let legend = if setup.against_computer {
        t!("typing.legend.computer")
    } else {
        t!("typing.legend.people")
    };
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
                for text in words::matrix_rows(position, setup.home_side()) {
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

/// Plays the move, or asks again for the field that is wrong.
fn submit(store: &Store, row: &HtmlInputElement, column: &HtmlInputElement) {
    let next = match read_move(&row.value(), &column.value(), store.game().variant().size()) {
        Err(error) => {
            store.send(Action::Announce(Event::Mistyped(error)));
            if error.field == Field::Row { row } else { column }
        }
        Ok(square) => {
            // A move that only came too early is kept, to be confirmed again.
            if store.check(square) != Err(ActionError::ComputersTurn) {
                row.set_value("");
                column.set_value("");
            }
            store.send(Action::Play(square));
            row
        }
    };
    next.select();
    let _ = next.focus();
}
