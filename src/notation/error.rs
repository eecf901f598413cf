use crate::rules::{IllegalMove, IllegalPosition};

/// How much of a stranger's text a message repeats.
const QUOTE_LIMIT: usize = 16;

/// Why some text is not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NotationError {
    /// The key is there twice, with different values.
    Repeated(&'static str),
    Unknown {
        key: &'static str,
        value: String,
    },
    /// `cause` is `None` when `text` is not a cell at all.
    Move {
        number: usize,
        text: String,
        cause: Option<IllegalMove>,
    },
    /// A set-up board is not so many rows of so many 0s, 1s and 2s.
    Board {
        size: u8,
    },
    Position(IllegalPosition),
}

/// The start of `text`, safe to show within a sentence.
pub(crate) fn quote(text: &str) -> String {
    let plain = |c: char| if c.is_ascii_graphic() || c == ' ' { c } else { '?' };
    let mut quoted: String = text.chars().take(QUOTE_LIMIT).map(plain).collect();
    if text.chars().nth(QUOTE_LIMIT).is_some() {
        quoted.push('…');
    }
    quoted
}
