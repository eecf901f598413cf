//! What can be said on any screen.

use noughts::{IllegalMove, Place, Position, Square};

use super::{place, sentences, sub_board, t};
use crate::state::{AppEvent, Event, Field, Notice, Refusal, TypingError, TypingErrorKind};

/// The message for an event that any screen can have. Empty for an event that each screen describes
/// itself.
pub(super) fn news(event: &Event) -> String {
    let Event::App(event) = event else { return String::new() };
    match *event {
        AppEvent::ScreenOpened | AppEvent::Reminder | AppEvent::Repeat | AppEvent::BoardReadOut => {
            String::new()
        }
        AppEvent::BoardPicked => t!("event.board-picked"),
        AppEvent::Refused(cause) => reason(cause),
        AppEvent::Mistyped(error) => typing_error(error),
        AppEvent::EngineDelayed => t!("engine.delayed"),
        AppEvent::Updating => t!("link.updating"),
        AppEvent::SnapshotShared => t!("friend.snapshot"),
        AppEvent::SnapshotCopied => sentences([t!("event.link-copied"), t!("friend.snapshot")]),
        AppEvent::LinkCopied => t!("event.link-copied"),
        AppEvent::ResultCopied => t!("event.result-copied"),
        AppEvent::LinkOffered => t!("event.link-offered"),
        AppEvent::LanguageChanged => t!("event.language-changed"),
        AppEvent::LanguageFailed => t!("settings.language.failed"),
        AppEvent::BackupSuggested => t!("backup.suggestion"),
        AppEvent::DamageDiscarded => t!("event.damage-discarded"),
    }
}

/// A refusal for the ear and for Type moves, which go by rows and columns. The eye needs only the
/// reason, since it sees which of Ultimate's boards is lit.
pub(crate) fn refusal(refusal: Refusal, position: &Position) -> String {
    sentences([reason(refusal), where_to_play(refusal, position).unwrap_or_default()])
}

/// The rows and columns of the small board that must be played, if the move was in another.
fn where_to_play(refusal: Refusal, position: &Position) -> Option<String> {
    let board = position.ultimate()?.sent_to()?;
    let tried = match refusal {
        Refusal::Rules(IllegalMove::GameOver | IllegalMove::OffBoard, ..) => return None,
        Refusal::Rules(_, square, _) => square.split().0,
        Refusal::WonBoard(tried, _) => tried,
        _ => return None,
    };
    let Square { row, column } = Square::join(board, Place::TopLeft);
    let (top, bottom, left, right) = (row + 1, row + 3, column + 1, column + 3);
    (tried != board).then(|| t!("refused.where-to-play", top, bottom, left, right))
}

fn reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::Rules(cause, square, variant) => match cause {
            IllegalMove::Taken => t!("refused.taken", place = place(variant, square)),
            IllegalMove::WrongBoard(board) => t!("refused.wrong-board", board = sub_board(board)),
            IllegalMove::ClosedBoard => {
                t!("refused.full-board", board = sub_board(square.split().0))
            }
            IllegalMove::OffBoard => t!("refused.off-board"),
            IllegalMove::GameOver => t!("refused.game-over"),
        },
        Refusal::WonBoard(board, mark) => t!("refused.won-board", mark, board = sub_board(board)),
        Refusal::Fading(mark) => t!("refused.fading", mark),
        Refusal::GameOver => t!("refused.game-over"),
        Refusal::ComputersTurn => t!("refused.computers-turn"),
        Refusal::FriendsTurn => t!("turn.friend"),
        Refusal::HelpAgainstFriend => t!("refused.help-against-friend"),
        Refusal::EndingUnsent => t!("refused.ending-unsent"),
        Refusal::AlreadySent => t!("refused.already-sent"),
        Refusal::EndOfMoves => t!("refused.end-of-moves"),
        Refusal::PlaybackRunning => t!("refused.demonstrating"),
        Refusal::NoEngine => t!("engine.failed"),
        Refusal::NothingToSolve => t!("refused.nothing-to-solve"),
        Refusal::NothingToUndo => t!("refused.nothing-to-undo"),
        Refusal::NothingToReset => t!("refused.nothing-to-reset"),
        Refusal::NothingToReview => t!("refused.nothing-to-review"),
        Refusal::NothingToRedo => t!("refused.nothing-to-redo"),
        Refusal::StorageFull => t!("refused.storage-full"),
        Refusal::NoSuchGame => t!("refused.no-such-game"),
    }
}

pub(crate) fn typing_error(TypingError { field, kind, size }: TypingError) -> String {
    let cause = match kind {
        TypingErrorKind::Empty => String::new(),
        TypingErrorKind::NotANumber => t!("typing.not-a-number"),
        TypingErrorKind::OutOfRange => t!("refused.off-board"),
    };
    let request = match field {
        Field::Row => t!("typing.ask-row", size),
        Field::Column => t!("typing.ask-column", size),
    };
    sentences([cause, request])
}

pub(crate) fn notice(notice: Notice) -> String {
    match notice {
        Notice::Damaged => t!("notice.damaged"),
        Notice::NewerVersion => t!("notice.newer"),
        Notice::Blocked => t!("notice.blocked"),
        Notice::Full => t!("notice.full"),
        Notice::Outdated => t!("notice.outdated"),
    }
}
