//! What follows the last move: a result, or a sign that more is missing.

use noughts::{Game, Mark, Outcome};

use super::PasteError;
use super::moves::Sheet;
use super::sides::{Role, role};
use super::tokens::{Kind, Token, words};

const DRAWS: &str = "draw drawn tie";
const LOSSES: &str = "loses lost resigns resigned";
const OTHER_RESULT_WORDS: &str = "wins won win winner result game over";

/// Checks that the ending fits `game`. After a finished game it may be in any words, since no move
/// can be among them.
pub(super) fn check(Sheet { ending, moves, .. }: &Sheet, game: &Game) -> Result<(), PasteError> {
    let is_other_word = |it: &&Token| {
        it.is_word() && ![DRAWS, LOSSES, OTHER_RESULT_WORDS].iter().any(|list| it.is_among(list))
    };
    let mark = ending.iter().find(|it| it.is_mark());
    if let (Some(token), Some((mark, role))) = (mark, role(ending)) {
        let actual = if role == Role::Begins { game.first() } else { game.position().turn() };
        return if mark == actual { Ok(()) } else { Err(token.unclear()) };
    }
    // A remark counts only if it is a result, as in `(O wins)`.
    let is_result = !ending.iter().any(|it| is_other_word(&it) || it.is_cell());
    let mut ending = ending.clone();
    ending.retain(|it| it.remark.is_none() || (is_result && game.is_over()));

    let has = |list| ending.iter().any(|it| it.is_among(list));
    let text: String =
        ending.iter().map(|it| if it.is_sign(":") { "-" } else { it.text }).collect();
    let score = score_in(&text);
    let mark = ending.iter().find(|it| it.is_mark());
    let stated = match (score, mark.and_then(Token::mark)) {
        _ if has(DRAWS) || score == Some("1/2-1/2") => Some(Outcome::Draw),
        (_, Some(mark)) => Some(Outcome::Win(if has(LOSSES) { mark.other() } else { mark })),
        // If O began, 1-0 may be a win for either.
        (Some(score), _) if game.first() == Mark::X => {
            Some(Outcome::Win(if score == "1-0" { Mark::X } else { Mark::O }))
        }
        _ => None,
    };
    if let Some(outcome) = game.position().outcome() {
        let fits = stated.is_none_or(|it| it == outcome);
        return if fits { Ok(()) } else { Err(PasteError::WrongResult) };
    }

    let has_hyphen =
        moves.last().is_some_and(|it| it.cell.rest[it.cell.text.len()..].trim_end() == "-");
    let has_dots = ending.iter().any(|it| it.kind == Kind::Dots);
    let has_number = score.is_none() && ending.iter().any(Token::is_number);
    match (ending.iter().find(is_other_word), mark) {
        (Some(word), None) => Err(word.bad_move(moves.len() + 1, None)),
        (Some(_), Some(mark)) => Err(mark.unclear()),
        (None, Some(mark)) if words(&ending).is_empty() => Err(mark.unclear()),
        _ if has_hyphen || has_dots || has_number => Err(PasteError::CutOff),
        _ => Ok(()),
    }
}

/// The score that the digits in `text` make up, if they are one.
fn score_in(text: &str) -> Option<&str> {
    Some(text.trim_matches(|c: char| !c.is_ascii_digit()))
        .filter(|it| ["1-0", "0-1", "1/2-1/2"].contains(it))
}
