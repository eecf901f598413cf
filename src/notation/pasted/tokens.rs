//! Pasted text as cells, marks, numbers, words and signs.

use noughts::notation::{NotationError, quote};
use noughts::{IllegalMove, Mark, Square};

use super::PasteError;
use crate::notation::address::{decode, start_of};
use crate::notation::digit;

/// What parts the columns of a table.
pub(super) const DELIMITERS: [char; 4] = ['\t', '|', ',', ';'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Cell(Square),
    Mark(Mark),
    Number(usize),
    Word,
    /// Two or more full stops.
    Dots,
    /// Any other character but a space, such as a line break.
    Sign(char),
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// The text from here to the end.
    pub(super) rest: &'a str,
    pub(super) line: usize,
    /// How far along its line it is. A delimiter outweighs any spaces.
    pub(super) indent: usize,
    /// The opening bracket of the remark that it is in.
    pub(super) remark: Option<char>,
}

impl Token<'_> {
    pub(super) fn is_cell(&self) -> bool {
        matches!(self.kind, Kind::Cell(_))
    }

    /// Whether it is a cell that is written as a row and a column.
    pub(super) fn is_pair(&self) -> bool {
        self.is_cell() && !self.text.starts_with(char::is_alphabetic)
    }

    pub(super) fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub(super) fn is_mark(&self) -> bool {
        self.mark().is_some()
    }

    pub(super) fn is_sign(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }

    /// Whether it is one of these words, which spaces part.
    pub(super) fn is_among(&self, words: &str) -> bool {
        words.split(' ').any(|word| word.eq_ignore_ascii_case(self.text))
    }

    pub(super) fn mark(&self) -> Option<Mark> {
        if let Kind::Mark(mark) = self.kind { Some(mark) } else { None }
    }

    pub(super) fn unclear(&self) -> PasteError {
        PasteError::Unclear(quote(start_of(self.rest, |c| c != '\n').replace('\t', " ").trim()))
    }

    /// The error for this token as move `number`. With no `cause`, it is not a cell at all.
    pub(super) fn bad_move(&self, number: usize, cause: Option<IllegalMove>) -> PasteError {
        PasteError::Notation(NotationError::Move { number, text: quote(self.text), cause })
    }
}

pub(super) fn lines<'a, 'b>(tokens: &'a [Token<'b>]) -> impl Iterator<Item = &'a [Token<'b>]> {
    tokens.chunk_by(|a, b| a.line == b.line)
}

/// The words among `tokens` in lower case, with a space before each.
pub(super) fn words(tokens: &[Token]) -> String {
    let mut words = String::new();
    for token in tokens.iter().filter(|it| it.is_word()) {
        words.push(' ');
        words += &token.text.to_ascii_lowercase();
    }
    words
}

/// Maps the digits, signs and look-alike letters of other keyboards to ASCII.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        plain.push(match character {
            '\n' | '\r' | '\u{2028}' => '\n',
            '\t' | '+' => character,
            '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
            // Cyrillic letters that look the same.
            'а' | 'А' => 'a',
            'с' | 'С' => 'c',
            'е' | 'Е' => 'e',
            'х' | 'Х' | '✕' | '✖' | '✗' | '❌' => 'X',
            'о' | 'О' | '○' | '◯' | '〇' | '⭕' => 'O',
            '、' | '،' => ',',
            '│' | '┃' | '║' => '|',
            // The long-vowel mark, which a Japanese keyboard has for a dash, and a box's lines.
            'ー' | '─'..='╿' => '-',
            _ => {
                match (character, digit(character)) {
                    (_, Some(digit)) => plain.push(char::from(b'0' + digit)),
                    ('…', _) => plain += "...",
                    ('½', _) => plain += "1/2",
                    // This asks for an emoji's coloured form.
                    ('\u{fe0f}', _) => {}
                    _ => plain += &decode(character.encode_utf8(&mut [0; 4])),
                }
                continue;
            }
        });
    }
    plain
}

/// Splits text that is [`plain`].
pub(super) fn split(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut at, mut line, mut indent) = (Vec::new(), 0, 0, 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let (kind, length) =
            row_and_column(&text[..at], rest).unwrap_or_else(|| next_token(first, rest));
        if first != ' ' {
            tokens.push(Token { kind, text: &rest[..length], rest, line, indent, remark: None });
        }
        at += length;
        indent += if DELIMITERS.contains(&first) { 100 } else { rest[..length].chars().count() };
        if first == '\n' {
            (line, indent) = (line + 1, 0);
        }
    }
    tokens
}

/// The kind and the length of the token that `text` starts with.
fn next_token(first: char, text: &str) -> (Kind, usize) {
    let run = start_of(text, char::is_alphanumeric);
    let after = &text[run.len()..];
    if text.starts_with("..") {
        (Kind::Dots, start_of(text, |c| c == '.').len())
    } else if text.starts_with("//") {
        (Kind::Sign('#'), 2)
    } else if run.is_empty() {
        (Kind::Sign(first), first.len_utf8())
    } else if after.starts_with("://") {
        (Kind::Word, start_of(text, |c| !" \n\"])".contains(c)).len())
    } else if run.bytes().all(|it| it.is_ascii_digit()) {
        // A spreadsheet may write 1 as 1.0.
        let has_point = start_of(after, |c| c == '.' || c.is_ascii_digit()) == ".0";
        (Kind::Number(run.parse().unwrap_or(usize::MAX)), run.len() + 2 * usize::from(has_point))
    } else {
        // Cells and marks may be run together, as in `Xb2Oa1`, but not with anything else.
        let mut rest = run;
        while let Some((_, length)) = cell_or_mark(rest) {
            rest = rest[length..].trim_start_matches(|c: char| c.is_ascii_digit());
        }
        cell_or_mark(run).filter(|_| rest.is_empty()).unwrap_or((Kind::Word, run.len()))
    }
}

fn cell_or_mark(text: &str) -> Option<(Kind, usize)> {
    if let Ok(mark) = text.get(..1)?.to_ascii_lowercase().parse() {
        return Some((Kind::Mark(mark), 1));
    }
    let length = 1 + start_of(&text[1..], |c| c.is_ascii_digit()).len();
    Some((Kind::Cell(Square::parse(&text[..length].to_ascii_lowercase())?), length))
}

/// A cell such as `(2, 3)`, `[2,3]` or `2,3`, where it cannot be part of a longer list of numbers.
/// Rows and columns count from 1, so one with a 0 lies off every board.
fn row_and_column(before: &str, text: &str) -> Option<(Kind, usize)> {
    let (row, column, length) = match *text.as_bytes() {
        [b'(' | b'[', row, b',', b' ', column, b')' | b']', ..] => (row, column, 6),
        [b'(' | b'[', row, b',' | b' ', column, b')' | b']', ..] => (row, column, 5),
        [row, b',', column]
        | [row, b',', column, b' ' | b'\t' | b'\n' | b';', ..]
        | [row, b',', column, b',', b' ', ..]
            if before.is_empty() || before.ends_with([' ', '\t', '\n', ';', ':']) =>
        {
            (row, column, 3)
        }
        _ => return None,
    };
    let line = |digit: u8| digit.is_ascii_digit().then(|| digit.wrapping_sub(b'1'));
    Some((Kind::Cell(Square::new(line(row)?, line(column)?)), length))
}
