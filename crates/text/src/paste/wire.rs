//! What passes between the page and the worker about a pasted game.
//!
//! A request is the studied game's keys, a line break, and the text. A reply is the new game's
//! keys, or else a refusal: its kind, a number and a text, each on a line.

use noughts::notation::{Fields, NotationError};
use noughts::{Game, IllegalMove, Place};

use super::{PasteError, Result, keys_of, link_keys};

pub fn write_request(text: &str, studied: &Game) -> String {
    format!("{}\n{text}", keys_of(&studied.at_end()))
}

/// The worker's reply. `None` if the request is malformed.
pub fn answer(request: &str) -> Option<String> {
    let (studied, text) = request.split_once('\n')?;
    let refusal = match link_keys(text, &Fields(studied).game().ok()?) {
        Ok(keys) => return Some(keys),
        Err(refusal) => refusal,
    };
    let (kind, number, text) = match &refusal {
        PasteError::NoMoves => ("no-moves", 0, ""),
        PasteError::CutOff => ("cut-off", 0, ""),
        PasteError::BareDigits => ("bare-digits", 0, ""),
        PasteError::WrongResult => ("wrong-result", 0, ""),
        &PasteError::BadDrawing(size) => ("bad-drawing", size.into(), ""),
        &PasteError::OtherGame(variant) => ("other-game", 0, variant.into()),
        PasteError::Unclear(text) => ("unclear", 0, text.as_str()),
        &PasteError::Misnumbered(number) => ("misnumbered", number, ""),
        &PasteError::OutOfTurn { number, mark } => ("out-of-turn", number, mark.into()),
        PasteError::Notation(NotationError::Move { number, text, cause }) => {
            let kind = match *cause {
                None => "no-cell",
                Some(IllegalMove::GameOver) => "game-over",
                Some(IllegalMove::OffBoard) => "off-board",
                Some(IllegalMove::Taken) => "taken",
                Some(IllegalMove::ClosedBoard) => "closed-board",
                Some(IllegalMove::WrongBoard(board)) => board.into(),
            };
            (kind, *number, text.as_str())
        }
        // The page finds these for itself.
        PasteError::TooLong | PasteError::Notation(_) => return None,
    };
    Some(format!("{kind}\n{number}\n{text}"))
}

/// The pasted game, or why there is none. `None` if the reply is malformed.
pub fn read_reply(reply: &str) -> Option<Result<Game>> {
    let Some((kind, rest)) = reply.split_once('\n') else {
        return Some(Fields(reply).game().map_err(PasteError::Notation));
    };
    let (number, text) = rest.split_once('\n')?;
    let number: usize = number.parse().ok()?;
    Some(Err(match kind {
        "no-moves" => PasteError::NoMoves,
        "cut-off" => PasteError::CutOff,
        "bare-digits" => PasteError::BareDigits,
        "wrong-result" => PasteError::WrongResult,
        "bad-drawing" => PasteError::BadDrawing(number as u8),
        "other-game" => PasteError::OtherGame(text.parse().ok()?),
        "unclear" => PasteError::Unclear(text.to_owned()),
        "misnumbered" => PasteError::Misnumbered(number),
        "out-of-turn" => PasteError::OutOfTurn { number, mark: text.parse().ok()? },
        _ => {
            let cause = match kind {
                "game-over" => Some(IllegalMove::GameOver),
                "off-board" => Some(IllegalMove::OffBoard),
                "taken" => Some(IllegalMove::Taken),
                "closed-board" => Some(IllegalMove::ClosedBoard),
                _ => Place::all().find(|&it| kind == <&str>::from(it)).map(IllegalMove::WrongBoard),
            };
            PasteError::Notation(NotationError::Move { number, text: text.to_owned(), cause })
        }
    }))
}
