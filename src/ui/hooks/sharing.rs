use yew::platform::spawn_local;
use yew::prelude::*;

use crate::library::GameId;
use crate::platform::location;
use crate::platform::share::{Shared, share};
use crate::state::{Action, Event};
use crate::ui::store::Store;
use crate::words::t;

pub(crate) struct Sharing {
    /// Shares a game as it stands after so many moves.
    pub(crate) share: Callback<(GameId, usize)>,
    /// A link that neither a share sheet nor the clipboard would take.
    pub(crate) link_to_copy: Option<AttrValue>,
    pub(crate) close: Callback<MouseEvent>,
}

#[hook]
pub(crate) fn use_sharing(store: &Store) -> Sharing {
    let link_to_copy = use_state_eq(|| None);

    // The link goes when a person moves on. The computer's reply leaves time to copy it.
    let field = link_to_copy.setter();
    use_effect_with((store.record().id, store.record().undo_target()), move |_| field.set(None));

    let share = {
        let (store, field) = (store.clone(), link_to_copy.setter());
        use_callback((), move |(id, moves), ()| {
            // A fresh handle, so that this callback's own keeps no states.
            let store = store.clone();
            let Some(link) = store.library.get(id).map(|record| record.link(moves)) else { return };
            let link = location::with_fragment(&link.write());
            store.send(Action::Share(id));
            let (send, field) = (store.sender(), field.clone());
            spawn_local(async move {
                match share(&t!("app.name"), &link).await {
                    Shared::BySheet => {}
                    Shared::ByClipboard => send.emit(Action::Announce(Event::LinkCopied)),
                    Shared::No => {
                        field.set(Some(link.into()));
                        send.emit(Action::Announce(Event::LinkOffered));
                    }
                }
            });
        })
    };
    let close = {
        let field = link_to_copy.setter();
        store.sender().reform(move |_| {
            field.set(None);
            Action::Announce(Event::Shown)
        })
    };
    Sharing { share, link_to_copy: (*link_to_copy).clone(), close }
}
