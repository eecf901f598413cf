//! The buttons that get a link to somebody.

use yew::prelude::*;

use crate::library::{FriendStatus, GameRecord, LiveStage};
use crate::platform::entropy;
use crate::state::play::Action;
use crate::state::{self, LinkOffer, Relay, SharePurpose, Tab};
use crate::ui::parts::{icon_pill, link_field, offer_buttons, qr_button};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Button, ButtonKind, Icon};
use crate::words::t;

/// The buttons that get the game to a friend: live, or by a link.
pub(super) fn friend_buttons(record: &GameRecord, tab: &Tab, send: &Sender) -> Html {
    let (relay, offer) = (&tab.relay, tab.link_offer.as_ref());
    let show_code = match offer {
        Some(offer) if !is_move(offer) => {
            send.on(state::Action::show_qr_code(offer.outgoing.fragment.clone()))
        }
        // Showing a move's code sends that move, even if its share sheet has been dismissed.
        _ => send.on(Action::ShowMove),
    };
    let is_crowded = record.game.is_over() || is_invited(record, relay) || relay.can_invite(record);
    html! {
        <>
            { live_button(record, relay, send) }
            { send_button(record, relay, send) }
            if needs_link(record, relay) {
                { icon_pill(Icon::Copy, t!("button.copy-link"), is_crowded, send.on(Action::CopyMove)) }
                // An `if` keeps its place in the list when it is empty, so its neighbours keep the focus.
                if offer.is_some() || is_inviting(record, relay) {
                    { qr_button(true, show_code) }
                }
            }
        </>
    }
}

/// Join, or Play live, on a site that has a relay.
fn live_button(record: &GameRecord, relay: &Relay, send: &Sender) -> Option<Html> {
    let (kind, label, onclick) = if is_invited(record, relay) {
        (ButtonKind::Primary, t!("button.join"), send.on(Action::Join))
    } else if relay.can_invite(record) {
        let invite = |_| entropy::secret().map_or(Action::SendMove, Action::PlayLive);
        (ButtonKind::Pill, t!("button.play-live"), send.with(invite))
    } else {
        return None;
    };
    Some(html! { <Button class="send-move live" {kind} icon={Icon::Live} {label} {onclick} /> })
}

/// Send move. It stays after the move has gone, since a message may have to be sent again.
fn send_button(record: &GameRecord, relay: &Relay, send: &Sender) -> Option<Html> {
    let label = match record.game.moves() {
        _ if !record.is_friends_next() => return None,
        [] if relay.carries(record) || is_invited(record, relay) => return None,
        [] => t!("button.send-invitation"),
        _ => t!("button.send-move"),
    };
    let is_due = record.friend_status() == Some(FriendStatus::Unsent) && !relay.carries(record);
    let is_main = is_due && !is_invited(record, relay);
    Some(html! {
        <Button
            class={classes!("send-move", relay.carries(record).then_some("faint"))}
            kind={if is_main { ButtonKind::Primary } else { ButtonKind::Pill }}
            icon={Icon::Send}
            icon_only={relay.carries(record) || (record.game.is_over() && !is_due)}
            {label}
            onclick={send.on(Action::SendMove)}
        />
    })
}

/// The field and the buttons of a link that has just been made, where `friend_buttons` lacks them.
pub(super) fn offered_link(record: &GameRecord, tab: &Tab, send: &Sender) -> Html {
    // A move's link is offered only beside Send move, whose buttons mark it as sent.
    let can_send = record.is_friends_next() || is_inviting(record, &tab.relay);
    let offer = tab.link_offer.as_ref().filter(|it| can_send || !is_move(it));
    html! {
        <>
            { link_field(offer, send) }
            if !needs_link(record, &tab.relay) {
                { offer_buttons(offer, record.game.is_over(), send) }
            }
        </>
    }
}

/// Whether the friend needs a link by hand: a move's, or a live invitation.
fn needs_link(record: &GameRecord, relay: &Relay) -> bool {
    let is_unanswered = is_invited(record, relay) && record.was_only_opened();
    is_inviting(record, relay)
        || (record.is_friends_next() && !relay.carries(record) && !is_unanswered)
}

fn is_inviting(record: &GameRecord, relay: &Relay) -> bool {
    relay.stage(record) == Some(LiveStage::Inviting)
}

fn is_invited(record: &GameRecord, relay: &Relay) -> bool {
    relay.stage(record) == Some(LiveStage::Invited)
}

fn is_move(offer: &LinkOffer) -> bool {
    matches!(offer.outgoing.purpose, SharePurpose::Move(_))
}
