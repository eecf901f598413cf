//! What is said of a live game. Nothing here claims that the friend is there, or has seen a move.

use noughts::{Mark, Outcome};

use super::names::friends_name;
use super::t;
use crate::library::{GameRecord, Library, LiveStage};
use crate::state::{Relay, Trouble};

/// What keeps a live game from simply going on. It is empty if nothing does.
pub(super) fn status(record: &GameRecord, relay: &Relay) -> String {
    let Some(live) = relay.live(record) else { return String::new() };
    match (relay.trouble, live.stage) {
        (Some(Trouble::Down), _) => t!("live.down"),
        (Some(Trouble::Slow), _) => t!("live.slow"),
        (Some(Trouble::Limit), _) => t!("live.limit"),
        (None, LiveStage::Invited) => friends_name(record)
            .map_or_else(|| t!("live.invited"), |name| t!("live.invited.name", name)),
        (None, LiveStage::Inviting) => t!("live.inviting"),
        (None, LiveStage::Checking | LiveStage::Asking) => t!("live.asking"),
        (None, LiveStage::Taken) => t!("live.taken"),
        (None, LiveStage::Joined) => String::new(),
    }
}

/// Names the relay, beside an invitation.
pub(crate) fn relay_note(record: &GameRecord, relay: &Relay) -> Option<String> {
    let is_invitation = matches!(record.live()?.stage, LiveStage::Invited | LiveStage::Inviting);
    let name = relay.name.as_ref().filter(|_| is_invitation)?;
    Some(t!("live.relay", name))
}

pub(crate) fn joined(library: &Library) -> String {
    friends_name(library.current())
        .map_or_else(|| t!("live.joined"), |name| t!("live.joined.name", name))
}

/// How the last game ended, for a player whose board has gone on to the friend's rematch.
pub(super) fn last_result(outcome: Option<Outcome>, you: Mark) -> String {
    match outcome {
        Some(Outcome::Win(winner)) if winner == you => t!("live.last.won"),
        Some(Outcome::Win(_)) => t!("live.last.lost"),
        Some(Outcome::Draw) => t!("live.last.drawn"),
        None => String::new(),
    }
}
