//! A game as people write it: its moves, as in `1. e5 d4, 2. B2–E6`, or its board as a matrix.

#[cfg(test)]
mod tests;

use noughts::notation::{Fields, NotationError, Writer, quote};
use noughts::{Game, Mark, Square, Variant};

use super::address::decode;
use super::digit;

/// How a game's result is written after its moves.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

/// Why some text gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PasteError {
    TooLong,
    NoMoves,
    /// The text gives this move to the side whose turn it is not.
    OutOfTurn {
        number: usize,
        mark: Mark,
    },
    Notation(NotationError),
}

pub(crate) fn read_pasted_game(text: &str, variant: Variant) -> Result<Game, PasteError> {
    let text: String = decode(text).chars().map(plain).collect();
    match digits_of_matrix(&text) {
        Some(digits) => read_matrix(&digits, variant).map_err(PasteError::Notation),
        None => read_moves(&text, variant),
    }
}

/// The digits of a board matrix. Text counts as one if it, or its part in brackets, has no letters
/// and more digits than a result has.
fn digits_of_matrix(text: &str) -> Option<String> {
    let bracketed = text.find('[').zip(text.rfind(']')).and_then(|(from, to)| text.get(from..to));
    let digits: String =
        bracketed.unwrap_or(text).chars().filter(|c| c.is_alphanumeric()).collect();
    (digits.len() > 4 && digits.bytes().all(|it| it.is_ascii_digit())).then_some(digits)
}

fn read_matrix(digits: &str, variant: Variant) -> Result<Game, NotationError> {
    Fields(&Writer::default().choice("game", variant).value("board", &digits).finish()).game()
}

/// Parses a list of moves. X begins, unless the first move is marked as O's.
fn read_moves(text: &str, variant: Variant) -> Result<Game, PasteError> {
    let text = text.trim_end_matches(|c: char| !c.is_alphanumeric());
    let result_after_space = |result| text.strip_suffix(result)?.strip_suffix(' ');
    let text = RESULTS.into_iter().find_map(result_after_space).unwrap_or(text);

    let mut game = Game::new(variant, Mark::X);
    for word in words(text) {
        let number = game.cursor() + 1;
        let (mark, rest) = split_off_mark(word);
        match mark {
            Some(mark) if number == 1 => game = Game::new(variant, mark),
            Some(mark) if mark != game.position().turn() => {
                return Err(PasteError::OutOfTurn { number, mark });
            }
            _ => {}
        }
        // Some people number each move, and some each pair. Any other number may be a mistyped
        // cell.
        let is_move_number =
            rest.parse().is_ok_and(|it| [number, number.div_ceil(2)].contains(&it));
        if !rest.is_empty() && !is_move_number {
            let error = |cause| NotationError::Move { number, text: quote(word), cause };
            let square = Square::parse(&rest.to_ascii_lowercase()).ok_or(error(None));
            let played = square.and_then(|it| game.play(it).map_err(|cause| error(Some(cause))));
            played.map_err(PasteError::Notation)?;
        }
    }
    if game.cursor() == 0 { Err(PasteError::NoMoves) } else { Ok(game) }
}

/// Maps the digits and look-alike letters of other keyboards to ASCII.
fn plain(character: char) -> char {
    match character {
        'Ａ'..='ｚ' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        // Cyrillic letters that look the same.
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        // The long-vowel mark, which a Japanese keyboard has on its key for a dash.
        'ー' => '-',
        _ => digit(character).map_or(character, |digit| char::from(b'0' + digit)),
    }
}

/// A word also ends where a letter follows a digit, as in `e5d4`.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut run in text.split(|c: char| !c.is_alphanumeric()).filter(|run| !run.is_empty()) {
        let is_break = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
        while let Some(index) = run.as_bytes().windows(2).position(is_break) {
            words.push(&run[..=index]);
            run = &run[index + 1..];
        }
        words.push(run);
    }
    words
}

/// Splits a leading X or O from a word. Before a digit the letter is left alone, to be refused as a
/// column.
fn split_off_mark(word: &str) -> (Option<Mark>, &str) {
    let with_mark =
        word.split_at_checked(1).filter(|(_, rest)| !rest.starts_with(char::is_numeric));
    with_mark
        .and_then(|(letter, rest)| Some((Some(letter.to_ascii_lowercase().parse().ok()?), rest)))
        .unwrap_or((None, word))
}
