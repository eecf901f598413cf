use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::notation::Link;
use crate::platform::location;
use crate::state::Action;
use crate::ui::store::Store;

/// Takes a game link off the address, so that a reload resumes the game as it was played on.
pub(crate) fn take_link() -> Option<Action> {
    let fragment = location::fragment();
    Link::read(&fragment).is_some().then(|| {
        location::drop_fragment();
        Action::OpenLink(fragment)
    })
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
