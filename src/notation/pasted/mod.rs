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
//! [`tokens`] drops a list's punctuation and PGN's remarks. Anything else that the grammar leaves
//! over could have changed the game, so it refuses the text.

mod board;
mod list;
mod plain;
#[cfg(test)]
mod tests;
mod tokens;

use noughts::notation::{NotationError, quote};
use noughts::{Game, Mark, Variant};

/// Why some text gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PasteError {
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

/// Reads a game of the same kind as `studied`. Moves follow its position, if that was set up.
pub(crate) fn read_pasted_game(text: &str, studied: &Game) -> Result<Game> {
    let text = plain::plain(text);
    let tokens = tokens::split(&text);
    if text.trim_start().starts_with("http") {
        Err(PasteError::NoMoves)
    } else if tokens::has_cell(&tokens) {
        list::read(&tokens, studied)
    } else {
        board::read(&text, studied.variant())
    }
}

fn unclear(rest: &str) -> PasteError {
    PasteError::Unclear(quote(start_of(rest, |c| c != '\n').trim_end()))
}

/// Takes a function pointer, so that the download has one copy and not one for each closure.
fn start_of(text: &str, belongs: fn(char) -> bool) -> &str {
    super::address::start_of(text, belongs)
}
