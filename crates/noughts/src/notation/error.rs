use crate::rules::{IllegalMove, IllegalPosition};

/// The most characters of untrusted text that an error message quotes.
const QUOTE_LIMIT: usize = 16;

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    /// The key is there twice, with different values.
    Repeated(&'static str),
    /// A key has a value that it cannot take.
    Unknown {
        /// The key.
        key: &'static str,
        /// The start of its value.
        value: String,
    },
    /// A move cannot be played.
    Move {
        /// The move's number, from 1.
        number: usize,
        /// The start of the move, as it was written.
        text: String,
        /// The rule that it breaks, or `None` if it is not a cell at all.
        cause: Option<IllegalMove>,
    },
    /// A set-up board has the wrong shape, or a digit other than 0, 1 and 2.
    Board {
        /// The rows and columns that it should have.
        size: u8,
    },
    /// A set-up board is not a legal position.
    Position(IllegalPosition),
}

/// The start of `text`, safe to show within a sentence.
pub fn quote(text: &str) -> String {
    let plain = |c: char| if c.is_ascii_graphic() || c == ' ' { c } else { '?' };
    let mut quoted: String = text.chars().take(QUOTE_LIMIT).map(plain).collect();
    if text.chars().nth(QUOTE_LIMIT).is_some() {
        quoted.push('…');
    }
    quoted
}
