use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::learn::LearnRoute;
use crate::notation::Link;
use crate::platform::clock;
use crate::platform::location::{self, Address};
use crate::state::{Action, LearnAction};
use crate::ui::store::Store;

/// Takes a game link off the address, so that a reload resumes the game as it was played on.
pub(crate) fn take_link() -> Option<Action> {
    let Address { page, query, fragment } = location::address();
    // An address within Learn stays, so that a reload comes back to it.
    if let Some(place) = LearnRoute::read(&fragment, clock::day()) {
        return Some(Action::Learn(LearnAction::Open(place)));
    }
    // Some apps turn the `#` into a `?`. But a query with a mere `v` or `id` is somebody else's.
    let is_in_query =
        ["moves=", "game="].into_iter().any(|key| query.to_ascii_lowercase().contains(key));
    let (link, rest) = match Link::read(&fragment) {
        Some(_) if query.is_empty() || is_in_query => (fragment, page),
        Some(_) => (fragment, format!("{page}?{query}")),
        None if is_in_query && Link::read(&query).is_some() => (query, page),
        None => return None,
    };
    location::replace(&rest);
    Some(Action::OpenLink(link))
}

/// Opens links that are pasted into this tab, and keeps the address in step with Learn.
#[hook]
pub(crate) fn use_links(store: &Store) {
    use_effect_with(store.sender(), |send| {
        let send = send.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            send.emit(take_link().unwrap_or(Action::Learn(LearnAction::Leave)));
        });
        move || drop(listener)
    });
    use_effect_with(store.place(), |place| match place {
        Some(place) => {
            location::rewrite(&format!("#{place}"));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        None if LearnRoute::read(&location::address().fragment, clock::day()).is_some() => {
            location::end_visit()
        }
        None => {}
    });
}

/// Opens Learn from the game, in such a way that Back returns there.
pub(crate) fn visit(place: LearnRoute) -> Action {
    location::begin_visit(&place.to_string());
    Action::Learn(LearnAction::Open(Ok(place)))
}
