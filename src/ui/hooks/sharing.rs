//! Handing a link to the player: by the system's share sheet, the clipboard, or a field.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::learn::LearnRoute;
use crate::library::{FriendStatus, GameId};
use crate::platform::location;
use crate::platform::share::{Shared, copy, has_share_sheet, share};
use crate::state::{Action, Event, State};
use crate::ui::store::Store;
use crate::words::t;

#[derive(Clone, PartialEq)]
pub(crate) enum ShareRequest {
    /// A game as it stands after so many moves.
    Snapshot(GameId, usize),
    /// The game in play, for a friend to answer.
    Move,
    /// The same, straight to the clipboard.
    CopyMove,
    /// A lesson or a puzzle, with a sentence to go before its link.
    Place(LearnRoute, Option<String>),
    /// A link that has been made already.
    Copy(AttrValue),
}

/// A link that stays by the board until a person moves on.
#[derive(Clone, PartialEq)]
pub(crate) enum LinkOffer {
    /// It went to a share sheet, and not every sheet can copy.
    Button(AttrValue),
    /// There is no clipboard either, so it must be copied by hand.
    Field(AttrValue),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Sharing {
    pub(crate) request: Callback<ShareRequest>,
    pub(crate) offer: Option<LinkOffer>,
    pub(crate) close: Callback<MouseEvent>,
}

#[hook]
pub(crate) fn use_sharing(store: &Store) -> Sharing {
    let offer = use_state_eq(|| None);

    // The computer's reply changes neither of these, so it leaves time to copy.
    let withdraw = offer.setter();
    use_effect_with((store.record().id, store.record().undo_target(), store.place()), move |_| {
        withdraw.set(None)
    });

    let request = {
        let (store, offer) = (store.clone(), offer.setter());
        use_callback((), move |request: ShareRequest, ()| {
            // A fresh handle, so that this callback's own keeps no states.
            let store = store.clone();
            let record = store.record();
            let is_first_sending = request == ShareRequest::Move
                && record.friend_status() == Some(FriendStatus::Unsent);
            let if_cancelled =
                is_first_sending.then(|| Action::CancelSend(record.id, record.game.moves().len()));
            match request {
                ShareRequest::Snapshot(id, _) => store.send(Action::Share(id)),
                ShareRequest::Move | ShareRequest::CopyMove => store.send(Action::SendMove),
                ShareRequest::Copy(_) | ShareRequest::Place(..) => {}
            }
            if let Some(link) = link_for(&request, &store) {
                let is_warned = store.mode.event == Event::SnapshotShared;
                let if_copied = if is_warned { Event::SnapshotCopied } else { Event::LinkCopied };
                let (send, offer) = (store.sender(), offer.clone());
                spawn_local(Delivery { link, request, if_cancelled, if_copied, send, offer }.run());
            }
        })
    };
    let close = use_callback((store.sender(), offer.setter()), |_, (send, offer)| {
        offer.set(None);
        send.emit(Action::Announce(Event::Shown));
    });
    Sharing { request, offer: (*offer).clone(), close }
}

fn link_for(request: &ShareRequest, state: &State) -> Option<AttrValue> {
    let fragment = match request {
        ShareRequest::Copy(link) => return Some(link.clone()),
        ShareRequest::Place(place, _) => place.to_string(),
        ShareRequest::Snapshot(id, moves) => state.library.get(*id)?.link(*moves).write(),
        ShareRequest::Move | ShareRequest::CopyMove => {
            state.record().link_to_friend(state.settings().link_name().trim())?.write()
        }
    };
    // Without the query, which may hold another site's tracker.
    Some(format!("{}#{fragment}", location::address().page).into())
}

/// One link on its way out: to the share sheet if it is meant for that, or else the clipboard, or
/// else the field.
struct Delivery {
    link: AttrValue,
    request: ShareRequest,
    if_cancelled: Option<Action>,
    if_copied: Event,
    send: Callback<Action>,
    offer: UseStateSetter<Option<LinkOffer>>,
}

impl Delivery {
    async fn run(self) {
        let sentence = if let ShareRequest::Place(_, sentence) = &self.request {
            sentence.as_deref()
        } else {
            None
        };
        let text = sentence.map_or(self.link.clone(), |it| format!("{it} {}", self.link).into());
        let shared = match self.request {
            ShareRequest::Snapshot(..) | ShareRequest::Place(..) if has_share_sheet() => {
                self.offer.set(Some(LinkOffer::Button(text.clone())));
                share(&t!("app.name"), sentence, &self.link).await
            }
            ShareRequest::Move => share(&t!("share.move"), None, &self.link).await,
            _ => Shared::Failed,
        };
        let action = match shared {
            Shared::Sent => None,
            Shared::Cancelled => self.if_cancelled,
            Shared::Failed if copy(&text).await => Some(Action::Announce(self.if_copied)),
            Shared::Failed => {
                self.offer.set(Some(LinkOffer::Field(text)));
                Some(Action::Announce(Event::LinkOffered))
            }
        };
        if let Some(action) = action {
            self.send.emit(action);
        }
    }
}
