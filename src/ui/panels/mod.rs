//! What is one tap away: below the board on a phone, beside it on a wide screen.

mod moves;
mod review;
mod settings;
mod type_moves;

use web_sys::Element;
use yew::prelude::*;

use super::Store;
use super::widgets::{button, disclosure, optional};
use crate::state::Action;
use crate::words;

pub(super) fn all(store: &Store) -> Html {
    let has_shelf = !store.saved.shelf.is_empty();
    // The list can be as long as the board is large, so a move does not pay for it while it is shut.
    let history = optional(store.shows_move_list.then(|| moves::history(store)));
    let ontoggle = store.sender().reform(|event: Event| {
        Action::ShowMoveList(event.target_unchecked_into::<Element>().has_attribute("open"))
    });
    html! {
        <div class="panels">
            { optional(store.coaching.review().map(|review| review::panel(store, review))) }
            { disclosure("Coach", settings::coach(store), None) }
            { disclosure("Move list", history, Some(ontoggle)) }
            { disclosure("Type moves", type_moves::panel(store), None) }
            { optional(has_shelf.then(|| disclosure("Unfinished games", shelf(store), None))) }
            { disclosure("Settings", settings::general(store), None) }
            { disclosure("Help", Html::from_html_unchecked(include_str!("help.html").into()), None) }
        </div>
    }
}

fn shelf(store: &Store) -> Html {
    let entry = |(index, table)| {
        button("entry", None, &words::shelved_game(table), true, store.on(Action::Resume(index)))
    };
    store.saved.shelf.iter().enumerate().rev().map(entry).collect()
}
