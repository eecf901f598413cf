//! What is said in a game with a friend, who cannot see this screen.

use crate::library::{FriendStatus, GameRecord};
use crate::state::Relay;
use crate::state::play::FriendLinkStatus;
use crate::words::t;

pub(super) fn you_are(record: &GameRecord) -> String {
    record.friend().map(|_| t!("friend.you-are", mark = record.setup().person)).unwrap_or_default()
}

pub(super) fn link_status(link_status: FriendLinkStatus) -> String {
    match link_status {
        FriendLinkStatus::New => String::new(),
        FriendLinkStatus::Own => t!("friend.link.own"),
        FriendLinkStatus::Repeated => t!("friend.link.repeated"),
        FriendLinkStatus::Old => t!("friend.link.old"),
        FriendLinkStatus::Different => t!("friend.link.different"),
    }
}

/// What the player has to do next, if it is not simply to move.
pub(super) fn next_step(record: &GameRecord, relay: &Relay) -> Option<String> {
    if relay.carries(record) {
        return None;
    }
    let has_moves = !record.game.moves().is_empty();
    match record.friend_status().filter(|_| !record.game.has_undone_moves())? {
        FriendStatus::YourMove if !record.has_begun() => Some(t!("friend.about")),
        FriendStatus::Unsent if record.game.is_over() => Some(t!("friend.send-last")),
        FriendStatus::Unsent if has_moves => Some(t!("friend.send")),
        FriendStatus::Unsent => Some(t!("friend.invite")),
        FriendStatus::Waiting if relay.live(record).is_none() => Some(t!("friend.wait")),
        FriendStatus::Waiting | FriendStatus::YourMove | FriendStatus::Over => None,
    }
}
