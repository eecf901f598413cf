//! Why a link, or a position that was set up, cannot be opened.

use noughts::notation::NotationError;
use noughts::{IllegalMove, IllegalPosition};

use super::{sentences, sub_board, t};
use crate::notation::LinkError;

pub(super) fn bad_link(error: &LinkError) -> String {
    let cause = match error {
        LinkError::TooLong => t!("link.too-long"),
        LinkError::CutOff => t!("link.cut-off"),
        LinkError::Garbled => t!("link.garbled"),
        LinkError::NewerVersion => t!("link.newer"),
        LinkError::Notation(error) => notation(error),
    };
    sentences([t!("link.refused"), cause])
}

pub(super) fn notation(error: &NotationError) -> String {
    match error {
        NotationError::Repeated(key) => t!("link.repeated", key),
        NotationError::Unknown { key: "game", value } => t!("link.unknown.game", value),
        NotationError::Unknown { key, value } => t!("link.unknown.other", key, value),
        NotationError::Move { number, text, cause } => match *cause {
            None => t!("link.move.not-a-cell", number, text),
            Some(IllegalMove::GameOver) => t!("link.move.after-end", number, text),
            Some(IllegalMove::OffBoard) => t!("link.move.off-board", number, text),
            Some(IllegalMove::Taken) => t!("link.move.taken", number, text),
            Some(IllegalMove::ClosedBoard) => t!("link.move.closed-board", number, text),
            Some(IllegalMove::WrongBoard(board)) => {
                t!("link.move.wrong-board", number, text, board = sub_board(board))
            }
        },
        NotationError::Board { size } => t!("link.board", size),
        NotationError::Position(cause) => illegal_position(*cause),
    }
}

pub(super) fn illegal_position(cause: IllegalPosition) -> String {
    match cause {
        IllegalPosition::Finished => t!("flaw.finished"),
        IllegalPosition::Counts(counts) => t!("flaw.counts", x = counts.x, o = counts.o),
        IllegalPosition::Turn(mark) => t!("flaw.turn", mark),
        IllegalPosition::TooManyMarks(mark) => t!("flaw.too-many", mark),
        IllegalPosition::TwoWinners(board) => t!("flaw.two-winners", board = sub_board(board)),
        IllegalPosition::ClosedBoard(board) => t!("flaw.closed-board", board = sub_board(board)),
    }
}
