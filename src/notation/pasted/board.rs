//! A position, as a matrix of digits or a drawing in X and O.

use noughts::notation::{Fields, NotationError, Writer};
use noughts::{Game, Variant};

use super::PasteError;
use super::sides::role;
use super::tokens::{DELIMITERS, Kind, Token, lines};

/// What a drawing may have for an empty cell. A space stands for an empty field.
const BLANKS: &str = " ._-*·•□◻☐⬜";
/// The digits and marks of the notes that agree with how a matrix is read.
const LEGENDS: [&str; 6] = ["", "XO", "OX", "01X2O", "1X2O", "X1O2"];

pub(super) fn read(tokens: &[Token], variant: Variant) -> Result<Game, PasteError> {
    let mut fields = Writer::default();
    let (text, notes) = split_off_notes(tokens);
    let (size, is_drawing) = (usize::from(variant.size()), text.contains(['X', 'O']));
    let has_digits = text.contains(|c| matches!(c, '1'..='9' | 'm'));
    if !is_drawing && !has_digits && !text.contains('0') {
        return Err(PasteError::NoMoves);
    }

    let (mut legend, mut first_mark) = (String::new(), None);
    for line in lines(&notes) {
        if let Some((mark, _)) = role(line) {
            fields.choice("first", mark);
        } else if let Some(mark) = line.iter().find(|it| it.is_mark()) {
            first_mark = first_mark.or(Some(mark));
            legend.extend(
                symbols(line).replace('m', "2").chars().filter(char::is_ascii_alphanumeric),
            );
        }
    }
    if let Some(mark) = first_mark.filter(|_| !LEGENDS.contains(&legend.trim_end_matches('0'))) {
        return Err(mark.unclear());
    }

    let mut rows = Vec::new();
    // The innermost square brackets hold the rows, if there are any.
    let is_bracketed = text.contains('[');
    for piece in text.split(if is_bracketed { &['['][..] } else { &['\n', '/'] }) {
        let row = if is_bracketed { piece.split_once(']').map(|it| it.0) } else { Some(piece) };
        let Some(row) = row.filter(|it| is_bracketed || !it.is_empty()) else { continue };
        let digits = if is_drawing {
            drawn_row(row, rows.len(), size)
        } else {
            row.chars().filter(char::is_ascii_alphanumeric).collect()
        };
        rows.extend((!digits.is_empty()).then_some(digits));
    }
    let board = rows.join(if rows.iter().all(|it| it.len() == 1) { "" } else { "-" });
    let is_matrix = !is_drawing && (text.contains("[[") || looks_like_matrix(&rows));
    // In a matrix that has -1 for O, a 2 is neither side's.
    let is_mixed = text.contains('m') && text.contains('2');
    let board = board.replace('m', if is_mixed { "9" } else { "2" });

    let game = Fields(&fields.choice("game", variant).value("board", &board).finish()).game();
    game.map_err(|error| match error {
        NotationError::Board { .. } if has_digits && !is_matrix => PasteError::BareDigits,
        NotationError::Board { size } if is_drawing => PasteError::BadDrawing(size),
        error => PasteError::Notation(error),
    })
}

/// Gives the board's [`symbols`], and the tokens around it: those outside its square brackets, or
/// if it has none, those on lines with words.
fn split_off_notes<'a>(tokens: &[Token<'a>]) -> (String, Vec<Token<'a>>) {
    let has_brackets = tokens.iter().any(|it| it.is_sign("["));
    let (mut board, mut notes, mut depth) = (Vec::new(), Vec::new(), 0);
    for line in lines(tokens) {
        let is_note = has_brackets || line.iter().any(Token::is_word);
        for &token in line {
            depth += i32::from(token.is_sign("["));
            if depth > 0 || !is_note { &mut board } else { &mut notes }.push(token);
            depth -= i32::from(token.is_sign("]"));
        }
    }
    (symbols(&board), notes)
}

/// The text of `tokens` with no spaces, words or quotation marks, and with `m` for -1.
fn symbols(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        // In `0-1` the hyphen only parts two digits.
        let is_negative = match &tokens[..index] {
            [.., last, sign] if last.is_number() && last.indent + 1 == sign.indent => false,
            [.., sign] => sign.is_sign("-") && sign.indent + 1 == token.indent,
            [] => false,
        };
        match token.kind {
            Kind::Number(1) if is_negative && token.text.starts_with('1') => text.push('m'),
            Kind::Number(_) => text += token.text.strip_suffix(".0").unwrap_or(token.text),
            Kind::Mark(mark) => text += &mark.to_string(),
            Kind::Word => {}
            _ if token.is_sign("\"'“”‘’`") => {}
            _ => text += token.text,
        }
    }
    text
}

/// The digits for the row at `index` of a drawing, with 9 for what is no cell. A line that is ruled
/// between rows has none.
fn drawn_row(row: &str, index: usize, size: usize) -> String {
    let mut cells = Vec::new();
    for field in row.split(DELIMITERS).map(str::trim) {
        cells.extend(if field.is_empty() { " " } else { field }.chars());
    }
    let mut cells = &cells[..];
    // Bars may frame the row, and its number may stand before it.
    if let [' ', inner @ .., ' '] = cells
        && (size..size + 2).contains(&inner.len())
    {
        cells = inner;
    }
    if cells.len() == size + 1 && cells[0].to_digit(10) == Some(index as u32 + 1) {
        cells = &cells[1..];
    }
    if cells.len() != size && row.chars().all(|c| "-+=|:".contains(c)) {
        return String::new();
    }
    let digit = |(column, &cell): (usize, &char)| match cell {
        'X' => '1',
        'O' => '2',
        // Many programs print its number in an empty cell.
        _ if cell.to_digit(10) == Some((index * size + column + 1) as u32) => '0',
        _ if BLANKS.contains(cell) => '0',
        _ => '9',
    };
    cells.iter().enumerate().map(digit).collect()
}

/// Whether digits that make no board were meant as one, and not as moves.
fn looks_like_matrix(rows: &[String]) -> bool {
    let digits = rows.concat();
    let has_rows = rows.len() > 1 && rows[0].len() > 2 && digits.matches('0').count() > 1;
    has_rows || ([9, 25, 81].contains(&digits.len()) && digits.chars().all(|c| "012m".contains(c)))
}
