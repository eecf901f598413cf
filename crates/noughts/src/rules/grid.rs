//! A plain square board, held as one bit per cell and side.

use super::{ByMark, Mark, Square};

pub(crate) const THREE_IN_A_ROW: [u32; 8] = lines(3, 3);
pub(crate) const FOUR_IN_A_ROW: [u32; 28] = lines(5, 4);

/// Every row, column and diagonal of `run` cells on a board `size` wide, as bit masks.
const fn lines<const COUNT: usize>(size: i32, run: i32) -> [u32; COUNT] {
    const DIRECTIONS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
    let mut masks = [0; COUNT];
    let (mut found, mut candidate) = (0, 0);
    while candidate < size * size * 4 {
        let (start, (down, across)) = (candidate / 4, DIRECTIONS[candidate as usize % 4]);
        let end_row = start / size + down * (run - 1);
        let end_column = start % size + across * (run - 1);
        if end_row < size && end_column >= 0 && end_column < size {
            let mut step = 0;
            while step < run {
                masks[found] |= 1 << (start + step * (down * size + across));
                step += 1;
            }
            found += 1;
        }
        candidate += 1;
    }
    assert!(found == COUNT);
    masks
}

/// A plain 3x3 or 5x5 board, or one of Ultimate's small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) size: u8,
    marks: ByMark<u32>,
}

impl Grid {
    pub(super) const THREE: Self = Self::empty(3);
    pub(super) const FIVE: Self = Self::empty(5);

    const fn empty(size: u8) -> Self {
        Self { size, marks: ByMark { x: 0, o: 0 } }
    }

    /// The cells that `mark` holds, in reading order from the lowest bit.
    pub fn bits(&self, mark: Mark) -> u32 {
        self.marks[mark]
    }

    pub(super) fn mark_at(&self, square: Square) -> Option<Mark> {
        let bit = 1 << square.index(self.size);
        Mark::BOTH.into_iter().find(|&mark| self.bits(mark) & bit != 0)
    }

    pub(super) fn put(&mut self, square: Square, mark: Mark) {
        self.marks[mark] |= 1 << square.index(self.size);
    }

    pub(super) fn clear(&mut self, square: Square, mark: Mark) {
        self.marks[mark] &= !(1 << square.index(self.size));
    }

    pub(super) fn is_full(&self) -> bool {
        (self.marks.x | self.marks.o).count_ones() == u32::from(self.size * self.size)
    }

    pub(super) fn has_line(&self, mark: Mark) -> bool {
        self.masks().iter().any(|mask| mask & !self.bits(mark) == 0)
    }

    pub(super) fn masks(&self) -> &'static [u32] {
        if self.size == 3 { &THREE_IN_A_ROW } else { &FOUR_IN_A_ROW }
    }
}
