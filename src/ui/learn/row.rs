//! The rows of Learn's lists.

use yew::prelude::*;

use super::go;
use crate::learn::LearnRoute;
use crate::state::Navigation;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Icon, entry, sprite, text, text_as};
use crate::words::t;

/// A button with a title and a note, between a picture and what trails them. Either may be empty.
pub(super) fn row(
    picture: Html,
    title: String,
    note: String,
    trailing: Html,
    onclick: Callback<MouseEvent>,
) -> Html {
    let words = html! { <span>{ text_as("title", title) }{ text_as("note", note) }</span> };
    entry("pictured", false, onclick, html! { <>{ picture }{ words }{ trailing }</> })
}

/// A row that has only words.
pub(super) fn plain_row(title: String, note: String, onclick: Callback<MouseEvent>) -> Html {
    row(Html::default(), title, note, Html::default(), onclick)
}

/// The handler of a row that opens a page of Learn.
pub(super) fn open(route: LearnRoute, send: &Sender) -> Callback<MouseEvent> {
    send.on(go(Navigation::Push, route))
}

/// A tick for what is done, and otherwise nothing.
pub(super) fn tick_if(is_done: bool) -> Html {
    if is_done { tick(t!("course.done")) } else { Html::default() }
}

pub(super) fn tick(label: String) -> Html {
    html! { <span class="done" role="img" aria-label={label}>{ sprite(Icon::Done) }</span> }
}

/// A heading over a list of rows. It is empty if there are no rows.
pub(super) fn section(heading: String, rows: Vec<Html>) -> Html {
    html! {
        if !rows.is_empty() {
            <section>
                <h2>{ text(heading) }</h2>
                <ul>
                    for row in rows {
                        <li>{ row }</li>
                    }
                </ul>
            </section>
        }
    }
}
