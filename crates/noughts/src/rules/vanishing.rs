//! A 3x3 board on which each side keeps only its three newest marks.

use super::{ALL_NINE, ByMark, Grid, Mark, Square, bits};

/// The lowest bit of a queue's newest mark.
const NEWEST: u32 = 18;

/// Vanishing's board, on which each side keeps only its three newest marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vanishing {
    /// For each side, three 3x3 bitboards of one mark each. A mark comes in at the top, and leaves
    /// at the bottom.
    queues: ByMark<u32>,
    pub(crate) moves_left: u8,
}

impl Vanishing {
    pub(crate) const MOVE_LIMIT: u8 = 60;
    pub(super) const EMPTY: Self =
        Self { queues: ByMark { x: 0, o: 0 }, moves_left: Self::MOVE_LIMIT };

    /// The moves that may still be made. The game is a draw when none is left.
    pub fn moves_left(self) -> u8 {
        self.moves_left
    }

    /// The cells that have `mark`, oldest first.
    pub fn squares(self, mark: Mark) -> Vec<Square> {
        bits(self.queues[mark]).map(|bit| Square::from_index(bit % 9, 3)).collect()
    }

    /// The mark that goes when this side next moves.
    pub fn fading(self, mark: Mark) -> Option<Square> {
        bits(self.queues[mark]).next().filter(|&bit| bit < 9).map(|bit| Square::from_index(bit, 3))
    }

    /// With which of its owner's next moves the mark on a cell goes, from 1 to 3.
    pub fn moves_to_live(self, square: Square) -> Option<usize> {
        let is_here = |bit: &usize| Square::from_index(bit % 9, 3) == square;
        bits(self.queues.x | self.queues.o).find(is_here).map(|bit| bit / 9 + 1)
    }

    /// The index of the cell that has each of a side's marks, oldest first, or 9 if it has none.
    #[inline]
    pub(crate) fn cells_by_age(self, mark: Mark) -> [u32; 3] {
        [0, 9, NEWEST].map(|age| (self.queues[mark] >> age | 1 << 9).trailing_zeros())
    }

    #[inline]
    pub(super) fn grid(self) -> Grid {
        let cells = |queue: u32| (queue | queue >> 9 | queue >> NEWEST) as u16 & ALL_NINE;
        Grid::three_by_three([cells(self.queues.x), cells(self.queues.o)])
    }

    #[inline]
    pub(super) fn with(self, square: Square, mark: Mark) -> Self {
        let queues = self.queues.changed(mark, |it| it >> 9 | 1 << NEWEST << square.index(3));
        Self { queues, moves_left: self.moves_left - 1 }
    }

    /// Like [`Self::with`], but no mark goes. A draft may have too many, which all count as oldest.
    pub(super) fn crowded_with(self, square: Square, mark: Mark) -> Self {
        let (next, oldest) = (self.with(square, mark), self.queues[mark] & u32::from(ALL_NINE));
        Self { queues: next.queues.changed(mark, |it| it | oldest), ..next }
    }

    /// The board without the mark that goes when this side next moves.
    pub(super) fn faded(self, mark: Mark) -> Self {
        Self { queues: self.queues.changed(mark, |it| it >> 9 << 9), ..self }
    }
}
