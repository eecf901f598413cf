//! Perfect play in the games that are solved.

use super::lookahead::best_blocks;
use super::verdict::{Analysis, Verdict, WIN};
use super::{three, vanishing};
use crate::rules::{Position, Square};

/// A drawn game of Vanishing could go on for 60 plies, and none of them would show anything.
const DRAWN_LINE_PLIES: usize = 9;

/// The worth of moving into a position: the result and its speed first, then the traps.
fn worth(next: &Position) -> (i32, [u32; 2]) {
    let (score, traps) =
        if next.vanishing().is_some() { vanishing::solve(next) } else { three::solve(next) };
    (score.signum() - score, traps)
}

/// The moves that Expert cannot tell apart. Empty only when the game is over.
pub(super) fn best_moves(position: &Position) -> Vec<Square> {
    best_blocks(position, best_by(position, worth))
}

/// The best moves for a player to whom any result more than `plies` away looks like a draw.
pub(super) fn best_within(position: &Position, plies: u8) -> Vec<Square> {
    best_by(position, |next| {
        let (score, _) = worth(next);
        if WIN - score.abs() <= plies.into() { score } else { 0 }
    })
}

fn best_by<W: Ord>(position: &Position, worth: impl Fn(&Position) -> W) -> Vec<Square> {
    let best = position.successors().map(|(_, next)| worth(&next)).max();
    let equals = position.successors().filter(|(_, next)| Some(worth(next)) == best);
    equals.map(|(square, _)| square).collect()
}

/// `None` when the game is over.
#[cfg(feature = "page")]
pub(crate) fn solve(position: &Position) -> Option<Analysis> {
    analyse_move(position, *best_moves(position).first()?)
}

/// The analysis for one of the [`best_moves`].
pub(super) fn analyse_move(position: &Position, best: Square) -> Option<Analysis> {
    let verdict_of = |next: &Position| Verdict::from_score(worth(next).0, true);
    let (mut line, mut reached) = (vec![best], position.play(best).ok()?);
    let verdict = verdict_of(&reached);
    while (verdict != Verdict::Draw || line.len() < DRAWN_LINE_PLIES)
        && let Some(&square) = best_moves(&reached).first()
    {
        line.push(square);
        reached = reached.play(square).ok()?;
    }
    let outcomes =
        position.successors().map(|(square, next)| (square, verdict_of(&next))).collect();
    Some(Analysis { best, verdict, line, outcomes })
}
