//! Problems with storage, and what a player can do about them.

use yew::prelude::*;

use super::{button, icon_button, keyed_button, pill};
use crate::platform::history;
use crate::state::{Notice, StorageAction, StorageStatus, Unreadable};
use crate::ui::sender::Sender;
use crate::ui::widgets::ButtonFocus::IfLost;
use crate::ui::widgets::ButtonKind::Pill;
use crate::ui::widgets::{Icon, text};
use crate::words::{self, t};

/// The bar that names a problem with storage. It stays in view while play goes on.
pub(crate) fn notice_bar(storage_status: &StorageStatus, send: &Sender) -> Option<Html> {
    let notice = storage_status.notice?;
    Some(html! {
        <div class="notice">
            <p role="alert">{ text(words::notice(notice)) }</p>
            if notice == Notice::Damaged {
                { damage_buttons(&storage_status.unreadable, send) }
            } else if matches!(notice, Notice::NewerVersion | Notice::Outdated) {
                { button(t!("button.reload"), Callback::from(|_| history::reload())) }
            }
            { icon_button(Icon::Close, t!("button.dismiss"), send.on(StorageAction::DismissNotice)) }
        </div>
    })
}

/// The buttons that download or discard stored text that could not be read.
pub(crate) fn damage_buttons(unreadable: &Unreadable, send: &Sender) -> Html {
    html! {
        // The key keeps Yew from turning the focused Discard button into Undo.
        if let Unreadable::Discarded(_) = unreadable {
            { keyed_button("undo", Pill, IfLost, t!("button.undo-discard"), send.on(StorageAction::UndoDiscard)) }
        } else {
            { pill(t!("button.download"), send, StorageAction::Download) }
            { pill(t!("button.discard"), send, StorageAction::Discard) }
        }
    }
}
