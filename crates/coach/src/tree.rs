//! One level of the game tree of Classic or Misère.

use noughts::quick::GameCount;
use noughts::{Position, Square, Verdict, quick};

pub struct Tree {
    pub games: GameCount,
    /// The moves, grouped by symmetry, in reading order. Empty once the game is over.
    pub classes: Vec<SymmetryClass>,
}

/// The moves that lead to one position, or to a turned or mirrored copy of it.
pub struct SymmetryClass {
    pub squares: Vec<Square>,
    /// The position after the first of those moves.
    pub position: Position,
    /// The result for the mover, with best play by both.
    pub verdict: Verdict,
    /// The games that can follow any one of those moves.
    pub games: GameCount,
}

impl Tree {
    /// The next level below `position`. `None` unless the game is Classic or Misère.
    pub fn of(position: &Position) -> Option<Self> {
        let (games, mut classes) = (quick::count_games(position)?, Vec::<SymmetryClass>::new());
        for (square, verdict) in quick::solve(position).into_iter().flat_map(|it| it.outcomes) {
            let next = position.play(square).ok()?;
            match classes.iter_mut().find(|class| are_symmetric(&class.position, &next)) {
                Some(class) => class.squares.push(square),
                None => classes.push(SymmetryClass {
                    squares: vec![square],
                    verdict,
                    games: quick::count_games(&next)?,
                    position: next,
                }),
            }
        }
        Some(Self { games, classes })
    }

    /// The result for the side to move: 100 for a win, 0 for a draw and -100 for a loss.
    pub fn lean(&self) -> Option<i32> {
        self.classes.iter().map(|class| class.verdict.lean()).max()
    }
}

fn are_symmetric(one: &Position, other: &Position) -> bool {
    (0..8).any(|symmetry| {
        one.squares().all(|at| one.mark_at(at) == other.mark_at(at.transformed(symmetry, 3)))
    })
}
