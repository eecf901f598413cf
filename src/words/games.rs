//! What My games says.

use noughts::{Outcome, Position};

use super::names::friends_name;
use super::{game_name, general, opponent_name, sentences, t};
use crate::library::{
    BackupError, FriendStatus, GameRecord, Library, OpponentKind, Restored, ScoreOpponent, Unscored,
};
use crate::notation::PairKey;
use crate::state::games::{Event, ExportMethod, Filter, Games};
use crate::state::{self, AppEvent, State};

pub(super) fn spoken(games: &Games, state: &State, events: &[state::Event]) -> String {
    sentences(events.iter().map(|event| match event {
        state::Event::App(AppEvent::ScreenOpened | AppEvent::Reminder | AppEvent::BoardReadOut) => {
            t!("screen.opened", name = t!("panel.games"), about = count(games, &state.library))
        }
        event => news(games, state, event),
    }))
}

/// For the eye: the latest news, or else how many games there are.
pub(crate) fn status(games: &Games, state: &State, latest: Option<&state::Event>) -> String {
    let news = latest.map(|event| news(games, state, event));
    news.filter(|news| !news.is_empty()).unwrap_or_else(|| count(games, &state.library))
}

fn count(games: &Games, library: &Library) -> String {
    match games.count(library) {
        (_, 0) => t!("games.none"),
        (0, _) => t!("games.none-shown"),
        (shown, total) if shown < total => t!("games.shown", shown, total),
        (_, total) => t!("games.count", count = total),
    }
}

fn news(games: &Games, state: &State, event: &state::Event) -> String {
    let state::Event::Games(event) = event else { return general::news(event) };
    let news = match *event {
        Event::Filtered => count(games, &state.library),
        Event::Removed => t!("event.game-removed"),
        Event::RemoveUndone => t!("event.game-restored"),
        Event::LinkMade(variant) => t!("event.link-made", game = game_name(variant)),
        Event::BackupExported(ExportMethod::Download) => t!("event.backup-exported.download"),
        Event::BackupExported(ExportMethod::ShareSheet) => t!("event.backup-exported.sheet"),
        Event::Restored(_) if state.tab.storage_status.failure.is_some() => {
            t!("event.backup-not-kept")
        }
        Event::Restored(ref changes) => restored(changes),
        Event::BadBackup(error) => bad_backup(error),
    };
    // The filters may hide what has come, or all that is left.
    let changes_list = matches!(event, Event::Removed | Event::RemoveUndone | Event::Restored(_));
    if changes_list && games.filter != Filter::default() {
        sentences([news, count(games, &state.library)])
    } else {
        news
    }
}

pub(crate) fn game_title(record: &GameRecord) -> String {
    let game = game_name(record.game.variant());
    match record.setup().against() {
        ScoreOpponent::Person => t!("games.between-people", game),
        ScoreOpponent::Computer(_) => {
            t!("games.against", game, level = opponent_name(record.setup().strength()))
        }
        ScoreOpponent::Friend => match friends_name(record) {
            Some(name) => t!("games.with", game, name),
            None => with_pair(t!("games.with-friend", game), record),
        },
    }
}

/// Adds the number that tells apart the friends who have answered one invitation. Both friends of
/// a pair see the same one.
fn with_pair(text: String, record: &GameRecord) -> String {
    match record.friend().and_then(|friend| friend.pair) {
        Some(PairKey(key)) => format!("{text} \u{2066}#{}\u{2069}", 10_000 + key % 90_000),
        None => text,
    }
}

/// The result, or whose turn it is.
pub(crate) fn status_of(record: &GameRecord, position: &Position) -> String {
    let (setup, turn) = (record.setup(), position.turn());
    let status = match (position.outcome(), setup.opponent) {
        (Some(Outcome::Draw), _) => t!("headline.draw"),
        (Some(Outcome::Win(mark)), OpponentKind::Person) => t!("games.mark-won", mark),
        (Some(Outcome::Win(mark)), _) if mark == setup.person => t!("games.you-won"),
        (Some(Outcome::Win(_)), OpponentKind::Computer) => t!("games.computer-won"),
        (Some(Outcome::Win(_)), OpponentKind::Friend) => match friends_name(record) {
            Some(name) => t!("games.name-won", name),
            None => t!("games.friend-won"),
        },
        (None, OpponentKind::Person) => t!("headline.turn.mark", mark = turn),
        (None, _) if turn == setup.person => t!("headline.your-turn"),
        (None, OpponentKind::Computer) => t!("headline.computers-turn"),
        (None, OpponentKind::Friend) if record.friend_status() == Some(FriendStatus::Unsent) => {
            t!("games.unsent")
        }
        (None, OpponentKind::Friend) => t!("headline.friends-turn"),
    };
    if record.has_unsent_ending() { t!("games.unsent-ending", status) } else { status }
}

/// The `date` of a game's last move, with a remark if the game is not scored.
pub(crate) fn dated(record: &GameRecord, date: String) -> String {
    match record.scoring.reason() {
        // Two friends may give the same name. A title with no name has the number already.
        None if friends_name(record).is_some() => with_pair(date, record),
        None => date,
        Some(Unscored::Practice) => t!("games.date.practice", date),
        Some(Unscored::OpponentChanged | Unscored::ArrivedFinished | Unscored::Fallback) => {
            t!("games.date.unscored", date)
        }
    }
}

fn restored(Restored { games, raised, has_reset }: &Restored) -> String {
    let gain = match *games {
        0 => t!("event.backup-restored.nothing-new"),
        count => t!("event.backup-restored", count = count),
    };
    let rungs = raised
        .iter()
        .map(|&(variant, rung)| t!("event.backup-restored.rung", game = game_name(variant), rung));
    sentences([gain].into_iter().chain(rungs).chain(has_reset.then(|| t!("event.score-reset"))))
}

fn bad_backup(error: BackupError) -> String {
    let cause = match error {
        BackupError::TooLarge => t!("backup.too-large"),
        BackupError::Unreadable => t!("backup.unreadable"),
        BackupError::Empty => t!("backup.empty"),
        BackupError::NotABackup => t!("backup.not-a-backup"),
        BackupError::CutShort => t!("backup.cut-short"),
        BackupError::NotUtf8 => t!("backup.not-utf-8"),
        BackupError::NewerVersion => t!("backup.newer"),
        BackupError::Damaged { row } => t!("backup.damaged", row),
    };
    sentences([cause, t!("backup.unchanged")])
}
