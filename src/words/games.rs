//! How My games describes a game.

use super::{friend, game_name, opponent_name, sentences, t};
use crate::library::{Against, FriendStatus, GameRecord, Merged, OpponentKind, Unscored};
use crate::rules::{Outcome, Position};

pub(crate) fn game_title(record: &GameRecord) -> String {
    let game = game_name(record.game.variant());
    match record.setup().against() {
        Against::Person => t!("games.between-people", game),
        Against::Computer(_) => {
            t!("games.against", game, level = opponent_name(record.setup().strength()))
        }
        Against::Friend => match friend::name(record) {
            Some(name) => t!("games.with", game, name),
            None => t!("games.with-friend", game),
        },
    }
}

/// The result, or whose turn it is.
pub(crate) fn standing(record: &GameRecord, position: &Position) -> String {
    let (setup, turn) = (record.setup(), position.turn());
    let standing = match (position.outcome(), setup.opponent) {
        (Some(Outcome::Draw), _) => t!("games.drawn"),
        (Some(Outcome::Win(mark)), OpponentKind::Person) => t!("games.mark-won", mark),
        (Some(Outcome::Win(mark)), _) if mark == setup.person => t!("games.you-won"),
        (Some(Outcome::Win(_)), OpponentKind::Computer) => t!("games.computer-won"),
        (Some(Outcome::Win(_)), OpponentKind::Friend) => t!("games.friend-won"),
        (None, OpponentKind::Person) => t!("games.marks-turn", mark = turn),
        (None, _) if turn == setup.person => t!("games.your-turn"),
        (None, OpponentKind::Computer) => t!("games.computers-turn"),
        (None, OpponentKind::Friend) if record.friend_status() == Some(FriendStatus::Unsent) => {
            t!("games.unsent")
        }
        (None, OpponentKind::Friend) => t!("games.waiting"),
    };
    if record.has_unsent_ending() { t!("games.unsent-ending", standing) } else { standing }
}

/// Why the game's ending does not count, if it does not.
pub(crate) fn unscored(record: &GameRecord) -> Option<String> {
    record.scoring.reason().map(|reason| match reason {
        Unscored::Practice => t!("unscored.practice"),
        Unscored::OpponentChanged if record.scoring.result().is_some() => {
            t!("unscored.earlier-result")
        }
        Unscored::OpponentChanged => t!("unscored.opponent-changed"),
        Unscored::StandIn => t!("unscored.stand-in"),
        Unscored::ArrivedFinished => t!("unscored.arrived-finished"),
    })
}

pub(super) fn restored(Merged { gained, dropped }: Merged) -> String {
    let gain = match (gained, dropped) {
        (0, 0) => t!("event.backup-restored.nothing-new"),
        _ => t!("event.backup-restored", count = gained),
    };
    let loss = (dropped > 0).then(|| t!("event.backup-restored.dropped", count = dropped));
    sentences([gain].into_iter().chain(loss))
}
