//! Perfect play in the games that are solved.

use super::lookahead::best_blocks;
use super::verdict::{Analysis, Verdict, WIN};
use super::{five, three, vanishing};
use crate::rules::{Position, Square, Variant};

/// The rest of a drawn game shows nothing, and in Vanishing is very long.
const DRAWN_LINE_PLIES: usize = 6;

/// The worth of moving into a position: its result, and how soon that comes.
fn worth(next: &Position) -> i32 {
    let score = match next.variant() {
        Variant::Classic | Variant::Misere => three::score(next),
        Variant::FiveByFive => five::score(next),
        Variant::Vanishing => vanishing::score(next),
        Variant::Ultimate => 0,
    };
    score.signum() - score
}

/// How hard a position is for the side to move. The second number breaks ties.
fn traps(next: &Position) -> [u32; 2] {
    match next.variant() {
        Variant::Classic | Variant::Misere => three::traps(next),
        Variant::FiveByFive => five::traps(next),
        Variant::Vanishing => vanishing::traps(next),
        Variant::Ultimate => [0; 2],
    }
}

/// The moves that Expert cannot tell apart. Empty only when the game is over.
pub(super) fn best_moves(position: &Position) -> Vec<Square> {
    best_by(position, soundest_moves(position), traps)
}

/// The best moves for a player to whom any result more than `plies` away looks like a draw.
pub(super) fn best_within(position: &Position, plies: u8) -> Vec<Square> {
    let seen_worth = |next: &Position| {
        Some(worth(next)).filter(|it| WIN - it.abs() <= plies.into()).unwrap_or(0)
    };
    best_by(position, position.legal_moves().collect(), seen_worth)
}

fn soundest_moves(position: &Position) -> Vec<Square> {
    best_blocks(position, best_by(position, position.legal_moves().collect(), worth))
}

fn best_by<W: Ord>(
    position: &Position,
    moves: Vec<Square>,
    worth: impl Fn(&Position) -> W,
) -> Vec<Square> {
    let worths: Vec<_> =
        moves.iter().map(|&square| position.play(square).ok().map(|next| worth(&next))).collect();
    let best = worths.iter().max();
    moves
        .into_iter()
        .zip(&worths)
        .filter(|&(_, worth)| Some(worth) == best)
        .map(|(square, _)| square)
        .collect()
}

/// `None` when the game is over.
#[cfg(feature = "page")]
pub(crate) fn solve(position: &Position) -> Option<Analysis> {
    analyse_move(position, *best_moves(position).first()?)
}

/// The analysis for one of the [`best_moves`].
pub(super) fn analyse_move(position: &Position, best: Square) -> Option<Analysis> {
    let verdict_of = |next: &Position| Verdict::from_score(worth(next), true);
    let (mut line, mut reached) = (vec![best], position.play(best).ok()?);
    let verdict = verdict_of(&reached);
    while (verdict != Verdict::Draw || line.len() < DRAWN_LINE_PLIES)
        && let Some(&square) = soundest_moves(&reached).first()
    {
        line.push(square);
        reached = reached.play(square).ok()?;
    }
    let outcomes =
        position.successors().map(|(square, next)| (square, verdict_of(&next))).collect();
    Some(Analysis { best, verdict, line, outcomes })
}
