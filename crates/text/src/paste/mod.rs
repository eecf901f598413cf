//! A game as people write it: its moves, as in `1. e5 d4 2. B2–E6`, or a drawing of its board.
//!
//! ```text
//! text    = list | board
//!
//! list    = game? header? move+ result*
//! header  = word? mark mark
//! move    = (number "..."?)? (mark? cell | cell mark)
//!
//! board   = name? (matrix | drawing) (legend | mark "to move")?
//! matrix  = rows of 0, 1 and 2 or -1
//! drawing = rows of X, O and blanks, with any ruled lines between them
//! ```
//!
//! `tokens` drops a list's punctuation and PGN's remarks. Anything else that the grammar leaves
//! over could have changed the game, so it refuses the text.
//!
//! The worker does this, which keeps it out of the first load. `wire` is what the page links.

mod board;
mod list;
mod plain;
#[cfg(test)]
mod tests;
mod tokens;
mod wire;

use noughts::notation::{NotationError, Writer, quote};
use noughts::{Game, Mark, Variant};

use crate::start_of;
pub use wire::{answer, read_reply, write_request};

/// Why some text gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteError {
    TooLong,
    NoMoves,
    CutOff,
    /// Its moves are bare digits, which programs count in several ways.
    BareDigits,
    /// Its drawing of a board does not have so many rows and columns.
    BadDrawing(u8),
    /// It names this game, which is not the one on the board.
    OtherGame(Variant),
    /// The part that starts so has no meaning in the grammar, or more than one.
    Unclear(String),
    /// The numbering stops fitting at this move.
    Misnumbered(usize),
    /// The text gives this move to the side whose turn it is not.
    OutOfTurn {
        number: usize,
        mark: Mark,
    },
    /// The result that it states is not the one that its moves give.
    WrongResult,
    Notation(NotationError),
}

type Result<T> = std::result::Result<T, PasteError>;

/// Gives the keys of a link to a game of the same kind as `studied`. Moves follow its position, if
/// that was set up. Whether a board is legal is left to the reader of those keys.
fn link_keys(text: &str, studied: &Game) -> Result<String> {
    let text = plain::plain(text);
    let tokens = tokens::split(&text);
    if text.trim_start().starts_with("http") {
        Err(PasteError::NoMoves)
    } else if tokens::has_cell(&tokens) {
        list::read(&tokens, studied).map(|game| keys_of(&game))
    } else {
        board::read(&text, studied.variant())
    }
}

fn keys_of(game: &Game) -> String {
    Writer::default().start(game).moves(game).finish()
}

fn unclear(rest: &str) -> PasteError {
    PasteError::Unclear(quote(start_of(rest, |c| c != '\n').trim_end()))
}
