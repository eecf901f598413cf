//! The engine's replies. Programs read them, so they are no part of the player's catalogue.

use super::verdict::{Analysis, Verdict};
use crate::notation::{NotationError, Writer};
use crate::rules::IllegalMove;

pub(super) fn write_analysis(reply: &mut Writer, analysis: Analysis) {
    reply.value("move", &analysis.best);
    let (verdict, detail) = match analysis.verdict {
        Verdict::Win(plies) => ("win", Some(("plies", i32::from(plies)))),
        Verdict::Draw => ("draw", None),
        Verdict::Loss(plies) => ("loss", Some(("plies", plies.into()))),
        Verdict::Estimate(lean) => ("estimate", Some(("lean", lean.into()))),
    };
    reply.value("verdict", &verdict);
    if let Some((key, number)) = detail {
        reply.value(key, &number);
    }
}

pub(super) fn describe_error(error: &NotationError) -> String {
    match error {
        NotationError::Repeated(key) => format!("It gives “{key}” twice"),
        NotationError::Unknown { key: "first", value } => format!("Unknown first player “{value}”"),
        NotationError::Unknown { key, value } => format!("Unknown {key} “{value}”"),
        NotationError::Move { number, text, cause } => {
            let cause = match cause {
                None => "is not a cell",
                Some(IllegalMove::GameOver) => "comes after the end of the game",
                Some(IllegalMove::OffBoard) => "is off the board",
                Some(IllegalMove::Taken) => "is on a taken cell",
                Some(IllegalMove::ClosedBoard) => "is in a closed board",
                Some(IllegalMove::WrongBoard(board)) => {
                    &format!("had to be in the {} board", <&str>::from(board).replace('-', " "))
                }
            };
            format!("Move {number} ({text}) {cause}")
        }
    }
}
