//! What Moves takes, and why it has refused a text.

use noughts::notation::NotationError;
use noughts::{Game, IllegalMove, Variant};
use noughts_text::paste::PasteError;

use crate::state::study::{Activity, BadPaste, Study};
use crate::words::link::{bad_link, notation};
use crate::words::{game_name, sentences, t};

pub(crate) fn paste_about(game: &Game) -> String {
    let matrix = match game.variant() {
        Variant::Classic | Variant::Misere => t!("paste.matrix"),
        Variant::Vanishing => sentences([t!("paste.matrix"), t!("paste.matrix.order")]),
        Variant::FiveByFive | Variant::Ultimate => String::new(),
    };
    let set_up = if game.is_set_up() { t!("paste.set-up") } else { String::new() };
    sentences([t!("paste.about"), set_up, matrix])
}

pub(crate) fn bad_paste(study: &Study) -> Option<String> {
    let Activity::MendingPaste(bad_paste) = &study.activity else { return None };
    let error = match bad_paste {
        BadPaste::Link(error) => return Some(bad_link(error)),
        BadPaste::NoEngine => return Some(t!("engine.failed")),
        BadPaste::Moves(error) => error,
    };
    Some(sentences([t!("paste.refused"), cause(error), advice(error, study.game())]))
}

fn cause(error: &PasteError) -> String {
    match error {
        PasteError::TooLong => t!("link.too-long"),
        PasteError::NoMoves => t!("paste.no-moves"),
        PasteError::CutOff => t!("paste.cut-off"),
        PasteError::BareDigits => t!("paste.digits"),
        PasteError::BadDrawing(size) => t!("paste.drawing", size),
        PasteError::OtherGame(variant) => t!("paste.names-game", game = game_name(*variant)),
        PasteError::Unclear(text) => t!("paste.unclear", text),
        PasteError::Misnumbered(number) => t!("paste.misnumbered", number),
        PasteError::OutOfTurn { number, mark } => t!("paste.out-of-turn", number, mark),
        PasteError::WrongResult => t!("paste.wrong-result"),
        PasteError::Notation(error) => notation(error),
    }
}

fn advice(error: &PasteError, game: &Game) -> String {
    match error {
        PasteError::BareDigits => t!("paste.how.cells"),
        PasteError::Unclear(_) | PasteError::WrongResult => t!("paste.how.marks"),
        PasteError::OutOfTurn { .. }
        | PasteError::Notation(NotationError::Move { cause: Some(_), .. })
            if game.is_set_up() =>
        {
            sentences([t!("paste.set-up"), t!("paste.other-game")])
        }
        PasteError::OtherGame(_)
        | PasteError::BadDrawing(_)
        | PasteError::Notation(
            NotationError::Move { cause: Some(IllegalMove::OffBoard), .. }
            | NotationError::Board { .. },
        ) => t!("paste.other-game"),
        _ => String::new(),
    }
}
