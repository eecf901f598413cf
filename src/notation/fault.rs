use std::fmt;

use crate::rules::Refusal;

/// How much of a stranger's text a message repeats.
const QUOTE_LIMIT: usize = 16;

/// Why some text is not a game. It prints as a sentence for the player, less the full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TooLong,
    NewerVersion,
    /// The key is there twice, with different values.
    Repeated(&'static str),
    Unknown {
        key: &'static str,
        value: String,
    },
    /// `refusal` is `None` when `text` is not a cell at all.
    Move {
        number: usize,
        text: String,
        refusal: Option<Refusal>,
    },
}

/// The start of `text`, safe to show within a sentence.
pub(super) fn quote(text: &str) -> String {
    let plain = |c: char| if c.is_ascii_graphic() || c == ' ' { c } else { '?' };
    let mut quoted: String = text.chars().take(QUOTE_LIMIT).map(plain).collect();
    if text.chars().nth(QUOTE_LIMIT).is_some() {
        quoted.push('…');
    }
    quoted
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => f.write_str("It is too long: over 4,096 characters"),
            Self::NewerVersion => f.write_str("It comes from a newer version of Noughts"),
            Self::Repeated(key) => write!(f, "It gives “{key}” twice"),
            Self::Unknown { key, value } => {
                let subject = match *key {
                    "v" => "version",
                    "first" => "first player",
                    "computer" => "computer mark",
                    key => key,
                };
                write!(f, "Unknown {subject} “{value}”")
            }
            Self::Move { number, text, refusal } => {
                write!(f, "Move {number} ({text}) ")?;
                f.write_str(match refusal {
                    None => "is not a cell",
                    Some(Refusal::GameOver) => "comes after the end of the game",
                    Some(Refusal::OffBoard) => "is off the board",
                    Some(Refusal::Taken) => "is on a taken cell",
                    Some(Refusal::ClosedBoard) => "is in a closed board",
                    Some(Refusal::WrongBoard(board)) => {
                        return write!(f, "had to be in the {} board", board.name());
                    }
                })
            }
        }
    }
}
