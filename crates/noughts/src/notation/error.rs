//! What can be wrong with a game's text. The engine's replies quote these words, so they never
//! change.

use std::error::Error;
use std::fmt;

use crate::game::Rung;
use crate::rules::{IllegalMove, IllegalPosition, Vanishing};

/// The most characters of untrusted text that an error message quotes.
const QUOTE_LIMIT: usize = 16;

/// Why the values of some keys are not a game.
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

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Repeated(key) => write!(f, "It gives “{key}” twice"),
            Self::Unknown { key, value } => {
                let (least, most) = match *key {
                    "ms" | "nodes" | "seed" => (0, u32::MAX),
                    "rung" => (1, Rung::COUNT as u32),
                    "top" => (1, u8::MAX.into()),
                    "left" => (0, Vanishing::MOVE_LIMIT.into()),
                    "first" => return write!(f, "Unknown first player “{value}”"),
                    "legal" => return write!(f, "legal must be true or false, not “{value}”"),
                    _ => return write!(f, "Unknown {key} “{value}”"),
                };
                write!(f, "{key} must be a whole number from {least} to {most}, not “{value}”")
            }
            Self::Move { number, text, cause } => {
                let cause = cause.map_or("is not a cell".into(), IllegalMove::predicate);
                write!(f, "Move {number} ({text}) {cause}")
            }
            Self::Board { size } => {
                write!(f, "board must be {size} rows of {size} digits from 0 to 2")
            }
            Self::Position(cause) => cause.fmt(f),
        }
    }
}

impl Error for NotationError {}

/// Why some text is not a position, a game or a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    /// It has none of the notation's keys. This is how it starts.
    NoKnownKey(String),
    /// This pair has an unknown key, but holds a game's name or a cell, so it is likely a slip.
    StrayKey(String),
    /// A known key has a bad value.
    Notation(NotationError),
}

impl From<NotationError> for ParseError {
    fn from(cause: NotationError) -> Self {
        Self::Notation(cause)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoKnownKey(text) => write!(f, "“{text}” has no known key, such as game=ultimate"),
            Self::StrayKey(text) => write!(f, "Cannot read “{text}”"),
            Self::Notation(cause) => cause.fmt(f),
        }
    }
}

impl Error for ParseError {}

/// The start of `text`, safe to show within a sentence.
pub fn quote(text: &str) -> String {
    let plain = |c: char| if c.is_ascii_graphic() || c == ' ' { c } else { '?' };
    let mut quoted: String = text.chars().take(QUOTE_LIMIT).map(plain).collect();
    if text.chars().nth(QUOTE_LIMIT).is_some() {
        quoted.push('…');
    }
    quoted
}
