use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::learn::Book;
use crate::platform::fetch::fetch_text;
use crate::state::{Action, LearnAction};
use crate::ui::store::Store;

/// Fetches the puzzles when Learn opens. After a failure, each move within Learn tries again.
#[hook]
pub(crate) fn use_puzzles(store: &Store, address: &AttrValue) {
    let (send, address) = (store.sender(), address.clone());
    let is_fetching = use_mut_ref(|| false);
    use_effect_with(store.place().filter(|_| store.mode.book.is_none()), move |place| {
        if place.is_some() && !is_fetching.replace(true) {
            spawn_local(async move {
                let book = fetch_text(&address).await.and_then(|text| Book::read(&text));
                is_fetching.replace(false);
                send.emit(Action::Learn(LearnAction::Fetched(book.map(Rc::new))));
            });
        }
    });
}
