//! Why something was refused.

use super::{place, region, sentences, t};
use crate::learn::LearnRouteError;
use crate::notation::{LinkError, NotationError};
use crate::rules::{IllegalMove, Variant};
use crate::state::{ActionError, BackupError, Field, TypingError, TypingErrorKind};

pub(crate) fn action(error: ActionError, variant: Variant) -> String {
    match error {
        ActionError::Rules(cause, square) => match cause {
            IllegalMove::Taken => t!("refused.taken", place = place(variant, square)),
            IllegalMove::WrongBoard(board) => t!("refused.wrong-board", board = region(board)),
            IllegalMove::ClosedBoard => {
                t!("refused.closed-board", board = region(square.split().0))
            }
            IllegalMove::OffBoard => t!("refused.off-board"),
            IllegalMove::GameOver => t!("refused.game-over"),
        },
        ActionError::GameOver => t!("refused.game-over"),
        ActionError::ComputersTurn => t!("refused.computers-turn"),
        ActionError::FriendsTurn => t!("refused.friends-turn"),
        ActionError::EndingUnsent => t!("refused.ending-unsent"),
        ActionError::AlreadySent => t!("refused.already-sent"),
        ActionError::Reviewing => t!("refused.reviewing"),
        ActionError::Demonstrating => t!("refused.demonstrating"),
        ActionError::NoEngine => t!("engine.failed"),
        ActionError::NothingToSolve => t!("refused.nothing-to-solve"),
        ActionError::NothingToUndo => t!("refused.nothing-to-undo"),
        ActionError::NothingToReview => t!("refused.nothing-to-review"),
        ActionError::NothingToRedo => t!("refused.nothing-to-redo"),
        ActionError::StorageFull => t!("refused.storage-full"),
        ActionError::NoSuchGame => t!("refused.no-such-game"),
    }
}

pub(crate) fn typing(TypingError { field, kind }: TypingError, size: u8) -> String {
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

pub(super) fn link(error: &LinkError) -> String {
    let cause = match error {
        LinkError::TooLong => t!("link.too-long"),
        LinkError::CutOff => t!("link.cut-off"),
        LinkError::Garbled => t!("link.garbled"),
        LinkError::NewerVersion => t!("link.newer"),
        LinkError::Notation(error) => notation(error),
    };
    sentences([t!("link.refused"), cause])
}

pub(super) fn place_in_learn(error: &LearnRouteError) -> String {
    let cause = match error {
        LearnRouteError::NotLoaded => return t!("puzzle.not-loaded"),
        LearnRouteError::CutOff => t!("link.cut-off"),
        LearnRouteError::NotANumber(value) => t!("link.not-a-puzzle", value),
        LearnRouteError::NoSuchLesson(value) => t!("link.unknown.lesson", value),
        LearnRouteError::NoSuchPuzzle { number, last } => t!("link.no-such-puzzle", number, last),
    };
    sentences([t!("link.refused"), cause])
}

fn notation(error: &NotationError) -> String {
    match error {
        NotationError::Repeated(key) => t!("link.repeated", key),
        NotationError::Unknown { key, value } => match *key {
            "v" => t!("link.unknown.version", value),
            "game" => t!("link.unknown.game", value),
            "first" => t!("link.unknown.first", value),
            "computer" => t!("link.unknown.computer", value),
            "level" => t!("link.unknown.level", value),
            _ => t!("link.unknown.other", key, value),
        },
        NotationError::Move { number, text, cause } => match *cause {
            None => t!("link.move.not-a-cell", number, text),
            Some(IllegalMove::GameOver) => t!("link.move.after-end", number, text),
            Some(IllegalMove::OffBoard) => t!("link.move.off-board", number, text),
            Some(IllegalMove::Taken) => t!("link.move.taken", number, text),
            Some(IllegalMove::ClosedBoard) => t!("link.move.closed-board", number, text),
            Some(IllegalMove::WrongBoard(board)) => {
                t!("link.move.wrong-board", number, text, board = region(board))
            }
        },
    }
}

pub(super) fn backup(error: BackupError) -> String {
    let cause = match error {
        BackupError::TooLarge => t!("backup.too-large"),
        BackupError::Unreadable => t!("backup.unreadable"),
        BackupError::Empty => t!("backup.empty"),
        BackupError::NotABackup => t!("backup.not-a-backup"),
        BackupError::CutShort => t!("backup.cut-short"),
        BackupError::NewerVersion => t!("backup.newer"),
        BackupError::DamagedAtLine(line) => t!("backup.damaged-line", line),
        BackupError::DamagedGame(number) => t!("backup.damaged-game", number),
    };
    sentences([cause, t!("backup.unchanged")])
}
