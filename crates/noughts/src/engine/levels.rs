//! What each level would play. A level lists candidates and one is drawn, so tests can count odds.

use super::ladder::{RungStyle, style};
use super::lookahead::{self, best_blocks, boards_won};
use super::solver::Solver;
use crate::game::{Level, Strength};
use crate::rules::Variant;
use crate::rules::{Position, Square};

/// How far ahead a player looks. With five quarters, that is two plies on one turn in four, and
/// one ply on the others.
#[derive(Clone, Copy)]
pub(super) struct LookDepth {
    pub(super) quarters: u8,
}

impl LookDepth {
    const BLIND: Self = Self { quarters: 0 };
    const EASY: Self = Self { quarters: 5 };
    /// In Misère one ply sees every losing line, so Easy at its usual depth would play like Medium.
    const EASY_MISERE: Self = Self { quarters: 1 };
    /// One move and the reply to it: enough to win and to block, not to see a fork coming.
    const MEDIUM: Self = Self { quarters: 8 };
}

/// Whether a move at this strength needs a search, or a solver that takes longer than a frame.
pub(crate) fn needs_engine(strength: Strength, variant: Variant) -> bool {
    match strength.level {
        Level::Random | Level::Easy | Level::Medium => false,
        Level::Expert => !variant.is_solved_at_once(),
        Level::Ladder => match style(strength.rung, variant) {
            RungStyle::Looks(depth) => {
                !variant.is_solved_at_once() && depth.quarters > LookDepth::MEDIUM.quarters
            }
            RungStyle::Searches { .. } => true,
        },
    }
}

/// Draws a move, or `None` when the game is over. `roll(n)` must be uniform below `n`.
/// A strength that needs a search, or a solver that it is not given, does no better than Medium.
pub(crate) fn choose(
    strength: Strength,
    position: &Position,
    solver: Option<Solver>,
    roll: impl FnOnce(usize) -> usize,
) -> Option<Square> {
    let candidates = candidates(strength, position, solver);
    (!candidates.is_empty()).then(|| candidates[roll(candidates.len()) % candidates.len()])
}

/// The moves to draw from. A move that is listed twice is twice as likely.
fn candidates(
    Strength { level, rung }: Strength,
    position: &Position,
    solver: Option<Solver>,
) -> Vec<Square> {
    if let (Level::Expert, Some(solver)) = (level, solver) {
        return solver.best_moves(position);
    }
    let variant = position.variant();
    let depth = match (level, style(rung, variant)) {
        (Level::Random, _) => LookDepth::BLIND,
        (Level::Easy, _) if variant.line_loses() => LookDepth::EASY_MISERE,
        (Level::Easy, _) => LookDepth::EASY,
        (Level::Ladder, RungStyle::Looks(depth)) => depth,
        (Level::Medium | Level::Expert | Level::Ladder, _) => LookDepth::MEDIUM,
    };
    let (plies, longer_looks) = (depth.quarters / 4, usize::from(depth.quarters % 4));
    let usual = best_within(position, plies, solver);
    if longer_looks == 0 {
        return usual;
    }
    let careful = best_within(position, plies + 1, solver);
    [usual.repeat((4 - longer_looks) * careful.len()), careful.repeat(longer_looks * usual.len())]
        .concat()
}

/// The moves that seem best to a player who sees `plies` ahead.
fn best_within(position: &Position, plies: u8, solver: Option<Solver>) -> Vec<Square> {
    let moves = match (plies, solver) {
        (0, _) => position.legal_moves().collect(),
        // Only on 3x3 does any rung look so far that the solver is the quicker way.
        (4.., Some(solver)) => solver.best_within(position, plies),
        _ => lookahead::best_moves(position, plies.into(), boards_won).0,
    };
    if plies < 2 { moves } else { best_blocks(position, moves) }
}
