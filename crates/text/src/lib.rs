//! Text as people type and paste it. It is a part of Noughts, and no interface for other programs.

mod digits;
pub mod paste;

use percent_encoding::percent_decode_str;

pub use digits::{digit, is_digit};

/// Undoes what mail, chat and word processors do to a link or a line of moves.
pub fn decode(text: &str) -> String {
    // It is decoded twice, because a link passed through a redirector gets its percent signs
    // encoded too.
    let once = percent_decode_str(text).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();
    let plain = |character: char| match character {
        // Invisible places to break a line, and marks of direction.
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => None,
        // Markdown's escape.
        '\\' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        'è' | 'È' => Some('e'),
        '×' => Some('x'),
        _ if character == '+' || character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    twice.chars().filter_map(plain).collect()
}

/// The characters at the start of `text` that belong.
pub fn start_of(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    text.split(|c| !belongs(c)).next().unwrap_or_default()
}
