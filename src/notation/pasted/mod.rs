//! A game as people write it: its moves, as in `1. e5 d4 2. B2–E6`, or a drawing of its board.
//!
//! ```text
//! text   = moves | board
//! moves  = title* move+ ending
//! move   = number? (mark? cell | cell mark) remark*
//! cell   = letter digit | row "," column
//! remark = brackets that hold a word or a number
//! board  = rows of 0, 1 and 2 or -1, or of X, O and blanks, among lines of notes
//! ```
//!
//! Other punctuation only parts things. Whatever the grammar leaves over could have changed the
//! game, so it refuses the text.

mod board;
mod ending;
mod moves;
mod sides;
#[cfg(test)]
mod tests;
mod tokens;

use noughts::notation::NotationError;
use noughts::{Game, Mark, Variant};

use tokens::{Kind, Token};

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
    /// Its title names this game, which is not the one on the board.
    OtherGame(Variant),
    /// The part that starts so can be read in more than one way.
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

/// Reads a game of the same kind as `studied`. Moves follow its position, if that was set up.
pub(crate) fn read_pasted_game(text: &str, studied: &Game) -> Result<Game, PasteError> {
    let text = tokens::plain(text);
    let mut tokens = tokens::split(&text);
    if tokens.iter().any(Token::is_cell) {
        moves::read(&mut tokens, studied)
    } else {
        check_variant(&tokens, studied.variant())?;
        board::read(&tokens, studied.variant())
    }
}

/// Refuses words that name some game, but not `variant`. Classic's moves are legal in Misère, so
/// nothing else would show the slip.
fn check_variant(tokens: &[Token], variant: Variant) -> Result<(), PasteError> {
    let mut other = None;
    for token in tokens.iter().filter(|it| it.kind == Kind::Word) {
        match token.text.to_ascii_lowercase().parse() {
            Ok(named) if named == variant => return Ok(()),
            named => other = other.or(named.ok()),
        }
    }
    other.map_or(Ok(()), |other| Err(PasteError::OtherGame(other)))
}
