//! One level of the game tree of Classic or Misère.

use super::solver::Solver;
use super::three;
use super::verdict::Verdict;
use crate::rules::{ByMark, Mark, Position, Square};

pub(crate) struct Tree {
    pub(crate) games: GameCount,
    /// In the reading order of their first cells. There are none once the game is over.
    pub(crate) classes: Vec<SymmetryClass>,
}

/// The moves that lead to one position, or to a turned or mirrored copy of it.
pub(crate) struct SymmetryClass {
    pub(crate) squares: Vec<Square>,
    /// The position after the first of those moves.
    pub(crate) position: Position,
    /// The result for the mover, with best play by both.
    pub(crate) verdict: Verdict,
    /// The games that can follow any one of those moves.
    pub(crate) games: GameCount,
}

/// Every way of playing on to the end, by its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameCount {
    pub(crate) wins: ByMark<u32>,
    pub(crate) draws: u32,
}

impl GameCount {
    fn of(position: &Position) -> Self {
        let ([won, draws, lost], mut wins) = (three::games(position), ByMark::default());
        (wins[position.turn()], wins[position.turn().other()]) = (won, lost);
        Self { wins, draws }
    }

    pub(crate) fn total(self) -> u32 {
        Mark::BOTH.iter().fold(self.draws, |sum, &mark| sum + self.wins[mark])
    }
}

impl Tree {
    /// The next level below `position`. `None` unless the game is Classic or Misère.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let (solver, mut classes) =
            (Solver::at_once(position.variant())?, Vec::<SymmetryClass>::new());
        for (square, next) in position.successors() {
            match classes.iter_mut().find(|class| are_symmetric(&class.position, &next)) {
                Some(class) => class.squares.push(square),
                None => classes.push(SymmetryClass {
                    squares: vec![square],
                    verdict: solver.verdict(&next),
                    games: GameCount::of(&next),
                    position: next,
                }),
            }
        }
        Some(Self { games: GameCount::of(position), classes })
    }

    /// The result for the side to move: 100 for a win, 0 for a draw and -100 for a loss.
    pub(crate) fn lean(&self) -> Option<i32> {
        self.classes.iter().map(|class| class.verdict.lean()).max()
    }
}

fn are_symmetric(one: &Position, other: &Position) -> bool {
    (0..8).any(|symmetry| {
        one.squares().all(|at| one.mark_at(at) == other.mark_at(at.transformed(symmetry, 3)))
    })
}
