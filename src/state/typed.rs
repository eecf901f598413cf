//! Reading a move from the Row and Column fields.

use noughts::Square;
use noughts_text::digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TypingErrorKind {
    Empty,
    NotANumber,
    OutOfRange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TypingError {
    pub(crate) field: Field,
    pub(crate) kind: TypingErrorKind,
    /// The highest row or column.
    pub(crate) size: u8,
}

/// Parses a row and a column, each counted from 1. If both are wrong, the error is about the row.
pub(crate) fn parse_typed_move(row: &str, column: &str, size: u8) -> Result<Square, TypingError> {
    let read =
        |field, text| read_line(text, size).map_err(|kind| TypingError { field, kind, size });
    Ok(Square::new(read(Field::Row, row)?, read(Field::Column, column)?))
}

/// A row or column, counted from 0.
fn read_line(text: &str, size: u8) -> Result<u8, TypingErrorKind> {
    // Right-to-left keyboards and pasted text bring invisible marks along.
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{61c}');
    let text = text.trim_matches(is_blank);
    if text.is_empty() {
        return Err(TypingErrorKind::Empty);
    }
    let digits = text.strip_prefix(['+', '-']).filter(|rest| !rest.is_empty()).unwrap_or(text);
    let mut number = 0u8;
    for character in digits.chars() {
        let digit = digit(character).ok_or(TypingErrorKind::NotANumber)?;
        number = number.saturating_mul(10).saturating_add(digit);
    }
    let is_in_range = !text.starts_with('-') && (1..=size).contains(&number);
    if is_in_range { Ok(number - 1) } else { Err(TypingErrorKind::OutOfRange) }
}
