use std::rc::Rc;

use yew::prelude::*;

use super::store::use_store;
use super::widgets::{Button, ButtonFocus};
use crate::platform::download::download;
use crate::platform::storage::LocalStorage;
use crate::state::{Action, ActionError, Event, StorageReport, Unreadable};
use crate::storage::unreadable;
use crate::words::t;

/// What a player can do with stored text that could not be read.
#[component]
pub(super) fn DamageButtons() -> Html {
    let store = use_store();
    let report = |unreadable| Action::Storage(StorageReport::Unreadable(unreadable));

    if let Unreadable::Discarded(texts) = &store.mode.unreadable {
        let texts = Rc::clone(texts);
        let onclick = store.sender().reform(move |_| {
            match unreadable::put_back(&LocalStorage::open(), &texts) {
                Ok(()) => report(Unreadable::Kept),
                Err(_) => Action::Announce(Event::Refused(ActionError::StorageFull)),
            }
        });
        return html! {
            <Button label={t!("button.undo-discard")} takes_focus={ButtonFocus::IfLost} {onclick} />
        };
    }

    let ondownload = {
        let store = store.clone();
        move |_| {
            let texts = unreadable::collect(&LocalStorage::open(), &store.library);
            let texts: Vec<_> = texts.into_iter().map(|(_, text)| text).collect();
            download("noughts-damaged.txt", "text/plain", &texts.join("\n"));
        }
    };
    let ondiscard = move |_| {
        let texts = unreadable::discard(&LocalStorage::open(), &store.library);
        store.send(report(Unreadable::Discarded(Rc::new(texts))));
    };
    html! {
        <>
            <Button label={t!("button.download")} onclick={ondownload} />
            <Button label={t!("button.discard")} onclick={ondiscard} />
        </>
    }
}
