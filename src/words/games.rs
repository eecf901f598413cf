//! How My games describes a game.

use super::{game_name, level_name, sentences, t};
use crate::library::{GameRecord, Merged, Opponent, Unscored};
use crate::rules::{Outcome, Position};

pub(crate) fn game_title(record: &GameRecord) -> String {
    let game = game_name(record.game.variant());
    match record.setup.opponent() {
        Opponent::Person => t!("games.between-people", game),
        Opponent::Computer(level) => t!("games.against", game, level = level_name(level)),
    }
}

/// The result, or whose turn it is.
pub(crate) fn standing(record: &GameRecord, position: &Position) -> String {
    match (position.outcome(), record.setup.computer()) {
        (Some(Outcome::Draw), _) => t!("games.drawn"),
        (Some(Outcome::Win(mark)), None) => t!("games.mark-won", mark),
        (Some(Outcome::Win(mark)), Some(computer)) if mark == computer => t!("games.computer-won"),
        (Some(Outcome::Win(_)), Some(_)) => t!("games.you-won"),
        (None, None) => t!("games.marks-turn", mark = position.turn()),
        (None, Some(computer)) if computer == position.turn() => t!("games.computers-turn"),
        (None, Some(_)) => t!("games.your-turn"),
    }
}

/// Why the game's ending does not count, if it does not.
pub(crate) fn unscored(record: &GameRecord) -> Option<String> {
    record.unscored.map(|reason| match reason {
        Unscored::Practice => t!("unscored.practice"),
        Unscored::OpponentChanged if record.scored.is_some() => t!("unscored.earlier-result"),
        Unscored::OpponentChanged => t!("unscored.opponent-changed"),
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
