//! A plain square board, held as one bit per cell and side.

use super::{Line, Mark, Square, Threat};

pub(crate) const THREE_IN_A_ROW: [u32; 8] = lines(3, 3);
const FOUR_IN_A_ROW: [u32; 28] = lines(5, 4);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    size: u8,
    marks: [u32; 2],
}

impl Grid {
    pub(super) const THREE: Self = Self::empty(3);
    pub(super) const FIVE: Self = Self::empty(5);

    const fn empty(size: u8) -> Self {
        Self { size, marks: [0; 2] }
    }

    /// The cells that `mark` holds, in reading order from the lowest bit.
    pub(crate) fn bits(&self, mark: Mark) -> u32 {
        self.marks[mark as usize]
    }

    pub(super) fn mark_at(&self, square: Square) -> Option<Mark> {
        let bit = 1 << square.index(self.size);
        Mark::BOTH.into_iter().find(|&mark| self.bits(mark) & bit != 0)
    }

    pub(super) fn place(&mut self, square: Square, mark: Mark) {
        self.marks[mark as usize] |= 1 << square.index(self.size);
    }

    pub(super) fn is_full(&self) -> bool {
        (self.marks[0] | self.marks[1]).count_ones() == u32::from(self.size * self.size)
    }

    pub(super) fn has_line(&self, mark: Mark) -> bool {
        self.masks().iter().any(|mask| mask & !self.bits(mark) == 0)
    }

    /// The lines that either side has completed.
    pub(super) fn complete_lines(&self) -> Vec<Line> {
        let complete = |mask: &&u32| self.marks.iter().any(|held| *mask & !held == 0);
        self.masks().iter().filter(complete).map(|&mask| self.line(mask)).collect()
    }

    pub(crate) fn threats(&self, mark: Mark) -> Vec<Threat> {
        self.open_masks(mark)
            .filter_map(|mask| {
                let missing = mask & !self.bits(mark);
                missing.is_power_of_two().then(|| Threat {
                    mark,
                    gap: self.square(missing.ilog2()),
                    line: self.line(mask),
                })
            })
            .collect()
    }

    /// How far `mark` has come along the lines still open to it; fuller lines count for more.
    pub(crate) fn promise(&self, mark: Mark) -> i32 {
        let held = |mask: u32| (mask & self.bits(mark)).count_ones() as i32;
        self.open_masks(mark).map(|mask| held(mask) * held(mask)).sum()
    }

    fn open_masks(&self, mark: Mark) -> impl Iterator<Item = u32> {
        let blocked = self.bits(mark.other());
        self.masks().iter().copied().filter(move |mask| mask & blocked == 0)
    }

    fn masks(&self) -> &'static [u32] {
        if self.size == 3 { &THREE_IN_A_ROW } else { &FOUR_IN_A_ROW }
    }

    fn line(&self, mask: u32) -> Line {
        Line { from: self.square(mask.trailing_zeros()), to: self.square(mask.ilog2()) }
    }

    fn square(&self, bit: u32) -> Square {
        Square::from_index(bit as u8, self.size)
    }
}
