//! Perfect play in the games that are solved.

use super::lookahead::best_blocks;
use super::verdict::{Analysis, Continuation, Verdict, WIN};
use super::{five, three, vanishing};
use crate::rules::{Position, Square, Variant};

/// A drawn line is cut to this length. The rest shows nothing, and in Vanishing is very long.
const DRAWN_LINE_PLIES: usize = 6;
/// The length of each line in a list of best moves, which has to come at once.
const LISTED_LINE_PLIES: usize = 5;

/// The functions that solve one game.
#[derive(Clone, Copy)]
pub(crate) struct Solver {
    /// The result for the side to move, and how soon that comes.
    score: fn(&Position) -> i32,
    /// How hard a position is for the side to move. The second number breaks ties.
    traps: fn(&Position) -> [u32; 2],
}

impl Solver {
    const THREE_BY_THREE: Self = Self { score: three::score, traps: three::traps };

    pub(super) fn of(variant: Variant) -> Option<Self> {
        match variant {
            Variant::Classic | Variant::Misere => Some(Self::THREE_BY_THREE),
            Variant::FiveByFive => Some(Self { score: five::score, traps: five::traps }),
            Variant::Vanishing => Some(Self { score: vanishing::score, traps: vanishing::traps }),
            Variant::Ultimate => None,
        }
    }

    /// The solver for a game that can be solved in less than a frame. It does not go through
    /// [`Self::of`], so that the page links no other solver.
    pub(crate) fn at_once(variant: Variant) -> Option<Self> {
        variant.is_solved_at_once().then_some(Self::THREE_BY_THREE)
    }

    /// Analyses the first of the best moves. `None` when the game is over.
    pub(crate) fn solve(self, position: &Position) -> Option<Analysis> {
        self.analyse_move(position, *self.best_moves(position).first()?)
    }

    /// The moves that Expert cannot tell apart. Empty only when the game is over.
    pub(super) fn best_moves(self, position: &Position) -> Vec<Square> {
        best_by(position, self.soundest_moves(position), self.traps)
    }

    /// The best moves for a player to whom any result more than `plies` away looks like a draw.
    pub(super) fn best_within(self, position: &Position, plies: u8) -> Vec<Square> {
        let seen_worth = |next: &Position| {
            Some(self.worth(next)).filter(|it| WIN - it.abs() <= plies.into()).unwrap_or(0)
        };
        best_by(position, position.legal_moves().collect(), seen_worth)
    }

    /// The analysis for one of the best moves.
    pub(super) fn analyse_move(self, position: &Position, best: Square) -> Option<Analysis> {
        let (mut line, mut reached) = (vec![best], position.play(best).ok()?);
        let verdict = self.verdict(&reached);
        while (verdict != Verdict::Draw || line.len() < DRAWN_LINE_PLIES)
            && let Some(&square) = self.soundest_moves(&reached).first()
        {
            line.push(square);
            reached = reached.play(square).ok()?;
        }
        let outcomes = self.outcomes(position);
        Some(Analysis { line, outcomes, ..Analysis::of_move(best, verdict) })
    }

    /// An analysis with the `count` best moves. `None` when the game is over.
    pub(super) fn rank(self, position: &Position, count: usize) -> Option<Analysis> {
        let merit = |(square, next)| (square, (self.worth(&next), (self.traps)(&next)));
        let mut left: Vec<_> = position.successors().map(merit).collect();
        let mut top = Vec::new();
        while top.len() < count
            && let Some(best) = left.iter().map(|&(_, merit)| merit).max()
        {
            let (square, _) = left.remove(left.iter().position(|&(_, merit)| merit == best)?);
            top.push(self.continuation(position, square)?);
        }
        let Continuation { verdict, line } = top.first()?.clone();
        let analysis = Analysis::of_move(line[0], verdict);
        Some(Analysis { line, outcomes: self.outcomes(position), top, ..analysis })
    }

    /// The verdict and line for the move `first`. The line takes the first move that keeps the
    /// result, to avoid proving the others.
    fn continuation(self, position: &Position, first: Square) -> Option<Continuation> {
        let (mut line, mut reached) = (vec![first], position.play(first).ok()?);
        let verdict = self.verdict(&reached);
        while line.len() < LISTED_LINE_PLIES {
            let score = (self.score)(&reached);
            let sound = reached.successors().find(|(_, next)| self.worth(next) == score);
            let Some((square, next)) = sound else { break };
            line.push(square);
            reached = next;
        }
        Some(Continuation { verdict, line })
    }

    fn outcomes(self, position: &Position) -> Vec<(Square, Verdict)> {
        position.successors().map(|(square, next)| (square, self.verdict(&next))).collect()
    }

    /// The verdict for the side that has just moved into `next`.
    fn verdict(self, next: &Position) -> Verdict {
        Verdict::from_score(self.worth(next), true)
    }

    /// The score for the side that has just moved into `next`.
    fn worth(self, next: &Position) -> i32 {
        let score = (self.score)(next);
        score.signum() - score
    }

    fn soundest_moves(self, position: &Position) -> Vec<Square> {
        let moves = position.legal_moves().collect();
        best_blocks(position, best_by(position, moves, |next| self.worth(next)))
    }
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
