//! What is one tap away: below the board on a phone, beside it on a wide screen.

mod moves;
mod review;
mod settings;
mod type_moves;

use yew::prelude::*;

use super::Store;
use super::widgets::{button, disclosure, optional};
use crate::speech;
use crate::state::Action;

pub(super) fn all(store: &Store) -> Html {
    let has_shelf = !store.saved.shelf.is_empty();
    html! {
        <div class="panels">
            { optional(store.coaching.review().map(|review| review::panel(store, review))) }
            { disclosure("Coach", settings::coach(store)) }
            { disclosure("Move list", moves::history(store)) }
            { disclosure("Type moves", type_moves::panel(store)) }
            { optional(has_shelf.then(|| disclosure("Unfinished games", shelf(store)))) }
            { disclosure("Settings", settings::general(store)) }
            { disclosure("Help", Html::from_html_unchecked(include_str!("help.html").into())) }
        </div>
    }
}

fn shelf(store: &Store) -> Html {
    let entry = |(index, table)| {
        button("entry", None, &speech::shelved_game(table), true, store.on(Action::Resume(index)))
    };
    store.saved.shelf.iter().enumerate().rev().map(entry).collect()
}
