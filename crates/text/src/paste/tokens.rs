//! A list of moves as tokens, without its punctuation, tags, comments and variations.

use noughts::Mark::{O, X};
use noughts::Outcome::{Draw, Win};
use noughts::{Mark, Outcome, Square, Variant};

use crate::start_of;

const RESULTS: [(&[&str], Outcome); 3] = [
    (&["1-0", "X wins", "X won", "O resigns"], Win(X)),
    (&["0-1", "O wins", "O won", "X resigns"], Win(O)),
    (&["1/2-1/2", "½-½", "drawn", "draw"], Draw),
];
/// Words that say no more than punctuation does.
const FILLERS: [&str; 4] = ["move", "moves", "plays", "result"];
/// The width that each field of a table counts for, whatever its padding.
const FIELD: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Cell(Square),
    Mark(Mark),
    Number(usize),
    /// An ellipsis, or another sign that something is left out.
    Dots,
    Result(Outcome),
    Game(Variant),
    Word,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// The text from here to the end.
    pub(super) rest: &'a str,
    /// How far it is from the start of its line, or from a number on it.
    pub(super) column: usize,
    /// How many brackets it is in.
    pub(super) depth: usize,
}

/// What some text starts with, or `None` for what is dropped, and the length of that.
type Lexeme = (Option<Kind>, usize);

pub(super) fn has_cell(tokens: &[Token]) -> bool {
    tokens.iter().any(|it| matches!(it.kind, Kind::Cell(_)))
}

pub(super) fn split(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut column, mut depth) = (Vec::new(), text, 0, 0);
    // Where the cells themselves are in brackets, no brackets hold a remark.
    let mut follows_bare_cell = false;
    while let Some(first) = rest.chars().next() {
        let (kind, length) = tag(rest)
            .or_else(|| remark(rest, follows_bare_cell))
            .or_else(|| row_and_column(rest))
            .or_else(|| result(rest))
            .or_else(|| dots(&text[..text.len() - rest.len()], rest))
            .or_else(|| word(rest))
            .unwrap_or((None, first.len_utf8()));
        let (text, after) = rest.split_at(length);
        tokens.extend(kind.map(|kind| Token { kind, text, rest, column, depth }));
        match (kind, text) {
            (Some(Kind::Number(_)), _) | (_, "\n" | "/") => column = 0,
            (_, "|" | "," | ";") => column = (column / FIELD + 1) * FIELD,
            _ if column < FIELD => column += length,
            _ => {}
        }
        match (kind, text) {
            (Some(Kind::Cell(_)), _) => follows_bare_cell = depth == 0,
            (_, "(" | "[" | "{") => depth += 1,
            (_, ")" | "]" | "}") => depth = depth.saturating_sub(1),
            _ => {}
        }
        rest = after;
    }
    tokens.extend((depth > 0).then_some(Token { kind: Kind::Dots, text: "", rest, column, depth }));
    tokens
}

/// `[Event "Club"]`. One that may change how the game starts is kept as a word, which is refused.
fn tag(text: &str) -> Option<Lexeme> {
    let key = start_of(text.strip_prefix('[')?, |c| c.is_ascii_alphanumeric());
    let value = start_of(text[1 + key.len()..].strip_prefix(" \"")?, |c| c != '"');
    let kind = match (key, name(value)) {
        ("Event" | "Site" | "Round", Some(Kind::Mark(_))) => None,
        ("White", Some(Kind::Mark(X))) | ("Black", Some(Kind::Mark(O))) => None,
        ("FEN", _) | (_, Some(Kind::Mark(_))) => Some(Kind::Word),
        (_, kind) => kind.filter(|it| matches!(it, Kind::Game(_))),
    };
    (!key.is_empty()).then_some((kind, bracketed(text, b'[', b']')?))
}

/// A comment such as `{a slip}` or `$2`, or a variation such as `(2. c1)`.
fn remark(text: &str, follows_bare_cell: bool) -> Option<Lexeme> {
    if let Some(code) = text.strip_prefix('$') {
        return Some((None, 1 + start_of(code, |c| c.is_ascii_digit()).len()));
    }
    let inside = text.strip_prefix(['{', '('])?.trim_start();
    let (kind, length) = word(inside).unwrap_or((None, 0));
    let length = match (text.as_bytes()[0], kind, inside[length..].chars().next()) {
        (b'{', Some(Kind::Mark(_)), Some('}')) => None,
        (b'{', ..) if follows_bare_cell || kind == Some(Kind::Word) => bracketed(text, b'{', b'}'),
        (b'(', Some(Kind::Number(_)), Some('.' | '…')) if follows_bare_cell => {
            bracketed(text, b'(', b')')
        }
        _ => None,
    };
    Some((None, length?))
}

/// The length of `text` up to the bracket that closes its first.
fn bracketed(text: &str, open: u8, close: u8) -> Option<usize> {
    let mut depth = 0;
    let last = text.bytes().position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    Some(last? + 1)
}

/// `(2, 3)` or `[2,3]`.
fn row_and_column(text: &str) -> Option<Lexeme> {
    let (row, column, length) = match *text.as_bytes() {
        [b'(' | b'[', row, b',', b' ', column, b')' | b']', ..] => (row, column, 6),
        [b'(' | b'[', row, b',', column, b')' | b']', ..] => (row, column, 5),
        _ => return None,
    };
    // A 0 shows another way of counting.
    let index = |digit| matches!(digit, b'1'..=b'9').then(|| digit - b'1');
    Some((Some(Kind::Cell(Square::new(index(row)?, index(column)?))), length))
}

fn result(text: &str) -> Option<Lexeme> {
    let starts = |it: &&&str| text.get(..it.len()).is_some_and(|s| s.eq_ignore_ascii_case(it));
    RESULTS.iter().find_map(|(spellings, outcome)| {
        Some((Some(Kind::Result(*outcome)), spellings.iter().find(starts)?.len()))
    })
}

/// An ellipsis, or the last hyphen of `b2-a1-`.
fn dots(before: &str, text: &str) -> Option<Lexeme> {
    let dots = start_of(text, |c| c == '.' || c == '…');
    let dangles = text.trim_end() == "-" && before.ends_with(|c: char| c.is_ascii_digit());
    (dots.len() > 1 || dangles).then_some((Some(Kind::Dots), dots.len().max(1)))
}

/// Letters and then digits, so that `b2a1` is two words. `Xb2` is two as well.
fn word(text: &str) -> Option<Lexeme> {
    let letters = start_of(text, |c| c.is_alphanumeric() && !c.is_ascii_digit());
    let digits = start_of(&text[letters.len()..], |c| c.is_ascii_digit());
    let length = letters.len() + digits.len();
    match letters.as_bytes() {
        [] => Some((Some(Kind::Number(digits.parse().ok()?)), length)),
        [b'x' | b'X' | b'o' | b'O', rest @ ..] if rest.len() <= digits.len().min(1) => {
            Some((name(&text[..1]), 1))
        }
        _ => Some((name(&text[..length]), length)),
    }
}

/// What a word names, or `None` if it is a filler.
fn name(word: &str) -> Option<Kind> {
    let word = word.to_ascii_lowercase();
    Square::parse(&word)
        .map(Kind::Cell)
        .or_else(|| word.parse().ok().map(Kind::Mark))
        .or_else(|| word.parse().ok().map(Kind::Game))
        .or_else(|| (!FILLERS.contains(&&*word)).then_some(Kind::Word))
}
