//! A 3x3 board on which each side keeps only its three newest marks.

use super::{ByMark, Grid, Mark, Square};

const MOVE_LIMIT: u8 = 60;

/// Vanishing's board, on which each side keeps only its three newest marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vanishing {
    pub(super) grid: Grid,
    /// Each side's marks, oldest first. They fill from the end, so the first is the one that goes
    /// next.
    pub marks: ByMark<[Option<Square>; 3]>,
    /// The moves that may still be made. The game is a draw when none is left.
    pub moves_left: u8,
}

impl Vanishing {
    pub(super) const EMPTY: Self = Self {
        grid: Grid::THREE,
        marks: ByMark { x: [None; 3], o: [None; 3] },
        moves_left: MOVE_LIMIT,
    };

    /// The cells that have `mark`, oldest first.
    pub fn squares(&self, mark: Mark) -> Vec<Square> {
        self.marks[mark].into_iter().flatten().collect()
    }

    /// The mark that goes when this side next moves.
    pub fn fading(&self, mark: Mark) -> Option<Square> {
        self.marks[mark][0]
    }

    pub(super) fn put(&mut self, square: Square, mark: Mark) {
        self.fade(mark);
        let [_, older, newer] = self.marks[mark];
        self.marks[mark] = [older, newer, Some(square)];
        self.grid.put(square, mark);
        self.moves_left -= 1;
    }

    pub(super) fn fade(&mut self, mark: Mark) {
        if let Some(square) = self.fading(mark) {
            self.grid.clear(square, mark);
        }
    }
}
