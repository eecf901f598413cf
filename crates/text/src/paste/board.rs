//! A position, as a matrix of digits or a drawing in X and O. Both become a link's `board`.

use noughts::Variant;
use noughts::notation::{Fields, NotationError, Writer};

use super::{PasteError, Result, unclear};

pub(super) fn read(text: &str, variant: Variant) -> Result<String> {
    let (text, first) = split_off_turn(without_legend(without_name(text)).trim_end());
    let words = pieces(text, |c| !c.is_alphanumeric());
    let is_of_cells = |word: &&str| word.bytes().all(|it| b"0123456789XOxo".contains(&it));
    if !words.iter().any(is_of_cells) {
        return Err(PasteError::NoMoves);
    } else if let Some(word) = words.iter().find(|it| !is_of_cells(it)) {
        return Err(unclear(word));
    }
    let is_drawing = text.bytes().any(|it| b"XOxo".contains(&it));
    let board = if is_drawing { drawing(text, variant.size().into()) } else { matrix(text) };
    let mut fields = Writer::default();
    fields.choice("game", variant).choice("first", first).value("board", &board);
    // Digits that make no board are more likely moves, unless many stand for empty cells.
    let is_matrix = text.contains("]]") || text.bytes().filter(|&it| it == b'0').count() > 2;
    let has_moves = !is_matrix && text.bytes().any(|it| matches!(it, b'1'..=b'9'));
    let keys = fields.finish();
    match Fields(&keys).game() {
        Err(NotationError::Board { .. }) if has_moves => Err(PasteError::BareDigits),
        Err(NotationError::Board { size }) if is_drawing => Err(PasteError::BadDrawing(size)),
        _ => Ok(keys),
    }
}

/// Drops what code puts before a matrix, such as `grid = np.array(` or `"board":`.
fn without_name(text: &str) -> &str {
    let (name, matrix) = text.split_once('[').unwrap_or(("", text));
    let is_code =
        name.trim_end().ends_with(['=', '(']) && !name.contains(',') && !name.trim().contains('\n');
    let words = pieces(name, |c| !c.is_alphanumeric());
    if is_code || matches!(words[..], ["board" | "Board"]) { matrix } else { text }
}

/// Drops what Type moves prints below its matrix: "0 is empty, 1 is X and 2 is O" in any language.
fn without_legend(text: &str) -> &str {
    let (matrix, legend) = text.split_at(text.rfind(']').map_or(text.len(), |at| at + 1));
    if legend.bytes().filter(|it| b"012XO".contains(it)).eq(*b"01X2O") { matrix } else { text }
}

/// Gives the board, and the side in a last `O to move` as a link spells it.
fn split_off_turn(text: &str) -> (&str, &'static str) {
    let before = |turn, first| Some((text.strip_suffix(turn)?, first));
    before("X to move", "x").or(before("O to move", "o")).unwrap_or((text, ""))
}

fn matrix(text: &str) -> String {
    let (mut board, mut previous, mut is_negative) = (String::new(), ' ', false);
    for character in text.chars() {
        match character {
            // Where -1 is O, a 2 is neither side's.
            '1' if is_negative => board.push(if text.contains('2') { '?' } else { '2' }),
            '0'..='9' => board.push(character),
            '\n' | '/' | ']' | '}' => board.push('-'),
            '-' if previous.is_ascii_digit() => board.push('-'),
            _ => {}
        }
        (is_negative, previous) = (character == '-' && !previous.is_ascii_digit(), character);
    }
    let rows = pieces(&board, |c| c == '-');
    rows.join(if rows.iter().all(|it| it.len() == 1) { "" } else { "-" })
}

fn drawing(text: &str, size: usize) -> String {
    // A program prints each row as a list of strings.
    let text = text.replace("],", "\n").replace(['[', ']', '"', '\''], "");
    let lines = pieces(&text, |c| c == '\n' || c == '/');
    Vec::from_iter(lines.iter().filter_map(|line| drawn_row(line, size))).join("-")
}

/// A row's digits, or `None` for a line that is blank or ruled.
fn drawn_row(line: &str, size: usize) -> Option<String> {
    let mut row = String::new();
    for field in line.split(['|', ',', ';']).map(str::trim) {
        row.extend(field.is_empty().then_some('0'));
        row.extend(field.chars().filter(|&c| c != ' ').map(|cell| match cell {
            'X' | 'x' => '1',
            'O' | 'o' => '2',
            '.' | '_' | '-' | '·' | '□' | '⬜' => '0',
            _ => '?',
        }));
    }
    let is_framed = line.trim().starts_with('|') && line.trim().ends_with('|');
    let row = if is_framed && row.len() == size + 2 { row[1..=size].to_owned() } else { row };
    let is_ruled = line.chars().all(|c| "-_=|: ".contains(c));
    (!is_ruled || (row.len() == size && !line.contains('='))).then_some(row)
}

fn pieces(text: &str, parts: fn(char) -> bool) -> Vec<&str> {
    text.split(parts).filter(|it| !it.is_empty()).collect()
}
