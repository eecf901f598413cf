//! A move as two numbers, and the board as a matrix.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Action, ActionError, Field, News, TypingError, TypingErrorKind, read_move};
use crate::ui::Store;
use crate::ui::widgets::note;
use crate::words;

pub(super) fn panel(store: &Store) -> Html {
    let (position, setup) = (store.shown().position(), store.record().setup);
    let mistyped = if let News::Mistyped(mistyped) = store.news { Some(mistyped) } else { None };
    // On a phone the status line is out of sight from here, so a refusal is repeated.
    let message = match store.news {
        News::Mistyped(_) | News::Denied(_) => words::status(store).news,
        _ => format!(
            "Count from 1 to {}, from the top left.",
            usize::from(position.variant().size())
        ),
    };
    let legend = match setup.computer() {
        Some(_) => "0 is empty, 1 is you and 2 is the computer.",
        None => "0 is empty, 1 is X and 2 is O.",
    };
    let rows = words::matrix_rows(position, setup.home_side());
    let submitter = store.clone();
    let onsubmit = Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        submit(&submitter);
    });
    html! {
        <>
            <form class="fields" {onsubmit}>
                { field(Field::Row, mistyped) }
                { field(Field::Column, mistyped) }
                <button class="pill">{ "Play" }</button>
            </form>
            <p id="typing-message" class="note">{ message }</p>
            <pre class="matrix">{ rows.into_iter().map(|row| html! { <span>{ row }</span> }).collect::<Html>() }</pre>
            { note(legend) }
        </>
    }
}

fn label(field: Field) -> &'static str {
    if field == Field::Row { "Row" } else { "Column" }
}

/// The browser keeps its text, which is no part of the game until it is a move.
fn field(field: Field, mistyped: Option<TypingError>) -> Html {
    let is_wrong =
        mistyped.is_some_and(|it| it.field == field && it.kind != TypingErrorKind::Empty);
    html! {
        <label>
            { label(field) }
            <input
                id={label(field)}
                type="text"
                inputmode="numeric"
                autocomplete="off"
                aria-invalid={is_wrong.then_some("true")}
                aria-describedby="typing-message"
            />
        </label>
    }
}

fn submit(store: &Store) -> Option<()> {
    let input = |field| {
        Some(document().get_element_by_id(label(field))?.unchecked_into::<HtmlInputElement>())
    };
    let (row, column) = (input(Field::Row)?, input(Field::Column)?);
    let next = match read_move(&row.value(), &column.value(), store.game().variant().size()) {
        Err(mistyped) => {
            store.send(Action::Mistype(mistyped));
            if mistyped.field == Field::Row { row } else { column }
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
    next.focus().ok()
}
