//! The buttons that get a link to somebody.

use yew::prelude::*;

use crate::library::{FriendStatus, GameRecord};
use crate::state::play::Action;
use crate::state::{self, LinkOffer, SharePurpose};
use crate::ui::parts::{icon_pill, link_field, offer_buttons, qr_button};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Button, ButtonKind, Icon};
use crate::words::t;

/// Send move, Copy link and QR code, while a friend is to get the next link. They stay after the
/// move has gone, since a message may have to be sent again.
pub(super) fn move_buttons(record: &GameRecord, offer: Option<&LinkOffer>, send: &Sender) -> Html {
    let is_unsent = record.friend_status() == Some(FriendStatus::Unsent);
    let (is_over, has_moves) = (record.game.is_over(), !record.game.moves().is_empty());
    let show_code = |offer: &LinkOffer| {
        // Showing a move's code sends that move, even if its share sheet has been dismissed.
        if is_move(offer) {
            send.on(Action::ShowMove)
        } else {
            send.on(state::Action::show_qr_code(offer.outgoing.fragment.clone()))
        }
    };
    html! {
        if record.is_friends_next() {
            <Button
                class="send-move"
                kind={if is_unsent { ButtonKind::Primary } else { ButtonKind::Pill }}
                icon={Icon::Send}
                icon_only={is_over && !is_unsent}
                label={if has_moves { t!("button.send-move") } else { t!("button.send-invitation") }}
                onclick={send.on(Action::SendMove)}
            />
            { icon_pill(Icon::Copy, t!("button.copy-link"), is_over, send.on(Action::CopyMove)) }
            // An `if` keeps its place in the list when it is empty, so its neighbours keep the focus.
            if let Some(offer) = offer {
                { qr_button(true, show_code(offer)) }
            }
        }
    }
}

/// The field and the buttons of a link that has just been made, where `move_buttons` lacks them.
pub(super) fn offered_link(record: &GameRecord, offer: Option<&LinkOffer>, send: &Sender) -> Html {
    let can_send = record.is_friends_next();
    // A move's link is offered only beside Send move, whose buttons mark it as sent.
    let offer = offer.filter(|it| can_send || !is_move(it));
    html! {
        <>
            { link_field(offer, send) }
            if !can_send {
                { offer_buttons(offer, record.game.is_over(), send) }
            }
        </>
    }
}

fn is_move(offer: &LinkOffer) -> bool {
    matches!(offer.outgoing.purpose, SharePurpose::Move(_))
}
