use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::notation::Link;
use crate::platform::location::{self, Address};
use crate::state::Action;
use crate::ui::store::Store;

/// Takes a game link off the address, so that a reload resumes the game as it was played on.
pub(crate) fn take_link() -> Option<Action> {
    let Address { page, query, fragment } = location::address();
    // Some apps turn the `#` into a `?`. But a query with a mere `v` or `id` is somebody else's.
    let is_in_query = ["moves=", "game="].into_iter().any(|key| query.to_lowercase().contains(key));
    let (link, rest) = match Link::read(&fragment) {
        Some(_) if query.is_empty() || is_in_query => (fragment, page),
        Some(_) => (fragment, format!("{page}?{query}")),
        None if is_in_query && Link::read(&query).is_some() => (query, page),
        None => return None,
    };
    location::replace(&rest);
    Some(Action::OpenLink(link))
}

/// Opens links that are pasted into this tab.
#[hook]
pub(crate) fn use_links(store: &Store) {
    use_effect_with(store.sender(), |send| {
        let send = send.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            if let Some(action) = take_link() {
                send.emit(action);
            }
        });
        move || drop(listener)
    });
}
