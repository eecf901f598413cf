//! What each level would play. A level lists candidates and one is drawn, so tests can count odds.

use super::lookahead::{self, boards_won};
use super::solver;
use crate::game::Level;
use crate::rules::{Position, Square, Variant};

/// Easy looks at the reply to its move once in this many turns.
const EASY_TURNS_PER_LOOK: usize = 4;

/// Whether this level's move should come from the worker.
pub(crate) fn needs_search(level: Level, variant: Variant) -> bool {
    level == Level::Expert && !variant.is_solved()
}

/// Draws a move, or `None` when the game is over. `roll(n)` must be uniform below `n`.
/// A level that [`needs_search`] does no better here than Medium.
pub(crate) fn choose(
    level: Level,
    position: &Position,
    roll: impl FnOnce(usize) -> usize,
) -> Option<Square> {
    let candidates = candidates(level, position);
    (!candidates.is_empty()).then(|| candidates[roll(candidates.len())])
}

/// Each entry is equally likely, so a move that is listed twice is twice as likely.
fn candidates(level: Level, position: &Position) -> Vec<Square> {
    match level {
        Level::Random => any_move(position),
        Level::Easy => childlike(position),
        Level::Expert if position.variant().is_solved() => solver::best_moves(position),
        Level::Medium | Level::Expert => careful(position),
    }
}

fn any_move(position: &Position) -> Vec<Square> {
    position.squares().filter(|&square| position.check(square).is_ok()).collect()
}

/// Sees one move and the reply to it: enough to win and to block, not to see a fork coming.
fn careful(position: &Position) -> Vec<Square> {
    lookahead::best_moves(position, 2, boards_won).0
}

fn childlike(position: &Position) -> Vec<Square> {
    // In Misère a move's own effect is all the danger, so heeding it would be Medium's game.
    let hasty = match position.variant() {
        Variant::Misere => any_move(position),
        Variant::Classic | Variant::FiveByFive | Variant::Ultimate => {
            lookahead::best_moves(position, 1, boards_won).0
        }
    };
    let careful = careful(position);
    let mut candidates = hasty.repeat((EASY_TURNS_PER_LOOK - 1) * careful.len());
    candidates.extend(careful.repeat(hasty.len()));
    candidates
}
