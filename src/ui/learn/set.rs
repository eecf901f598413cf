//! A set's result, and the buttons that every page of a set has.

use yew::prelude::*;

use super::row::{Row, section};
use crate::learn::{Book, LearnRoute, PuzzleSet, SetPage};
use crate::notation::with_length;
use crate::state::learn::{Action, set_results};
use crate::state::{self, Navigation, Route};
use crate::ui::parts::{copy_button, link_field, main_button, pill, qr_button};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::words::learn::set::{result_of_one, shared_result};
use crate::words::t;

pub(super) fn result(set: &PuzzleSet, book: &Book, store: &Store) -> Html {
    let (results, send) = (set_results(set, store.state.library.learning()), &store.send);
    let share = Action::Share(Some(shared_result(set, &results)));
    let rows = (1..).zip(set.numbers()).zip(results).filter_map(|((place, &number), result)| {
        let action = open(set, SetPage::Puzzle(place));
        Some(
            Row::of_puzzle(book.get(number)?, result_of_one(result), action)
                .ticked(result.is_solved),
        )
    });
    html! {
        <div class="learn-menu set landing" tabindex="-1">
            <div class="buttons">
                { main_button(t!("puzzle.share-result"), send.on(share)) }
                { for_a_class(set, send) }
                { link_offer(store) }
            </div>
            { section(t!("course.puzzles"), rows.collect(), send) }
        </div>
    }
}

/// The buttons for a set's QR code and its worksheet.
pub(super) fn for_a_class(set: &PuzzleSet, send: &Sender) -> Html {
    let link = with_length(&LearnRoute::set(set, SetPage::Continue).to_string());
    html! {
        <>
            { qr_button(false, send.on(state::Action::show_qr_code(link))) }
            { pill(t!("worksheet.name"), send, open(set, SetPage::Worksheet)) }
        </>
    }
}

/// What a link on offer adds to [`for_a_class`], which has its QR code.
pub(super) fn link_offer(Store { state, send, .. }: &Store) -> Html {
    let offer = state.tab.link_offer.as_ref();
    html! { <>{ copy_button(offer, false, send) }{ link_field(offer, send) }</> }
}

pub(super) fn open(set: &PuzzleSet, page: SetPage) -> state::Action {
    state::Action::Go(Navigation::Push, Route::Learn(Ok(LearnRoute::set(set, page))))
}
