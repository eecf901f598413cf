//! Handing a link to the player: by the system's share sheet, the clipboard, or a field.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::library::GameId;
use crate::platform::location;
use crate::platform::share::{copy, has_share_sheet, share};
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
    use_effect_with((store.record().id, store.record().undo_target()), move |_| withdraw.set(None));

    let request = {
        let (store, offer) = (store.clone(), offer.setter());
        use_callback((), move |request: ShareRequest, ()| {
            // A fresh handle, so that this callback's own keeps no states.
            let store = store.clone();
            match request {
                ShareRequest::Snapshot(id, _) => store.send(Action::Share(id)),
                ShareRequest::Move | ShareRequest::CopyMove => store.send(Action::SendMove),
                ShareRequest::Copy(_) => {}
            }
            if let Some(link) = link_for(&request, &store) {
                spawn_local(hand_over(link, request, store.sender(), offer.clone()));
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
    let link = match request {
        ShareRequest::Copy(link) => return Some(link.clone()),
        ShareRequest::Snapshot(id, moves) => state.library.get(*id)?.link(*moves),
        ShareRequest::Move | ShareRequest::CopyMove => {
            state.record().link_to_friend(state.settings().link_name().trim())?
        }
    };
    // Without the query, which may hold another site's tracker.
    Some(format!("{}#{}", location::address().page, link.write()).into())
}

async fn hand_over(
    link: AttrValue,
    request: ShareRequest,
    send: Callback<Action>,
    offer: UseStateSetter<Option<LinkOffer>>,
) {
    let title = match request {
        ShareRequest::Snapshot(..) if has_share_sheet() => {
            offer.set(Some(LinkOffer::Button(link.clone())));
            Some(t!("app.name"))
        }
        ShareRequest::Move => Some(t!("share.move")),
        ShareRequest::Snapshot(..) | ShareRequest::CopyMove | ShareRequest::Copy(_) => None,
    };
    if let Some(title) = title
        && share(&title, &link).await
    {
        return;
    }
    if copy(&link).await {
        send.emit(Action::Announce(Event::LinkCopied));
    } else {
        offer.set(Some(LinkOffer::Field(link)));
        send.emit(Action::Announce(Event::LinkOffered));
    }
}
