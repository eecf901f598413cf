//! The buttons that get a link to somebody.

use yew::prelude::*;

use crate::library::{FriendStatus, GameRecord};
use crate::state::play::Action;
use crate::state::{self, LinkOffer, SharePurpose};
use crate::ui::parts::{icon_pill, link_field, offer_buttons, qr_button};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Button, ButtonKind, Icon};
use crate::words::t;

/// Those that come before the card's other buttons, and those that come after them.
pub(super) fn link_buttons(
    record: &GameRecord,
    offer: Option<&LinkOffer>,
    send: &Sender,
) -> (Html, Html) {
    let can_send = record.is_friends_next();
    let is_move = |offer: &LinkOffer| matches!(offer.outgoing.purpose, SharePurpose::Move(_));
    // A move's link is offered only beside Send move, whose buttons mark it as sent.
    let offer = offer.filter(|it| can_send || !is_move(it));
    let show_code = |offer: &LinkOffer| {
        // Showing a move's code sends that move, even if its share sheet has been dismissed.
        if is_move(offer) {
            send.on(Action::ShowMove)
        } else {
            send.on(state::Action::show_qr_code(offer.outgoing.fragment.clone()))
        }
    };
    let before = html! {
        if can_send {
            { send_buttons(record, send) }
            { offer.map(|offer| qr_button(true, show_code(offer))) }
        }
    };
    let after = html! {
        <>
            { link_field(offer, send) }
            { offer_buttons(offer.filter(|_| !can_send), record.game.is_over(), send) }
        </>
    };
    (before, after)
}

/// Send move and Copy link. They stay after the move has gone, since a message may have to be sent
/// again.
fn send_buttons(record: &GameRecord, send: &Sender) -> Html {
    let is_unsent = record.friend_status() == Some(FriendStatus::Unsent);
    let has_moves = !record.game.moves().is_empty();
    html! {
        <>
            <Button
                class="send-move"
                kind={if is_unsent { ButtonKind::Primary } else { ButtonKind::Pill }}
                icon={Icon::Send}
                label={if has_moves { t!("button.send-move") } else { t!("button.send-invitation") }}
                onclick={send.on(Action::SendMove)}
            />
            { icon_pill(Icon::Copy, t!("button.copy-link"), record.game.is_over(), send.on(Action::CopyMove)) }
        </>
    }
}
