//! A plain square board, held as one bit per cell and side.

use super::moves::Moves;
use super::{ByMark, IllegalMove, Mark, Square};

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

/// Whether the cells of a 3x3 include a whole line.
#[inline]
pub(super) fn has_three_in_a_row(cells: u32) -> bool {
    const TABLE: [bool; 512] = {
        let (mut table, mut case) = ([false; 512], 0);
        while case < 512 * 8 {
            table[case / 8] |= THREE_IN_A_ROW[case % 8] & !(case as u32 / 8) == 0;
            case += 1;
        }
        table
    };
    TABLE[cells as usize % 512]
}

/// Whether the cells of a 5x5 include a whole line.
#[inline]
fn has_four_in_a_row(cells: u32) -> bool {
    /// The two columns in which a line that runs to the right can start.
    const LEFT: u32 = 0b00011_00011_00011_00011_00011;
    let starts = |step: u32| {
        let pairs = cells & cells >> step;
        pairs & pairs >> (2 * step)
    };
    let (across, down) = (starts(1) & LEFT, starts(5));
    let (down_right, down_left) = (starts(6) & LEFT, starts(4) & (LEFT << 3));
    (across | down | down_right | down_left) != 0
}

/// A plain 3x3 or 5x5 board, or one of Ultimate's small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) size: u8,
    marks: ByMark<u32>,
}

impl Grid {
    pub(super) const THREE: Self = Self::three_by_three([0; 2]);
    pub(super) const FIVE: Self = Self { size: 5, ..Self::THREE };

    #[inline]
    pub(super) const fn three_by_three([x, o]: [u16; 2]) -> Self {
        Self { size: 3, marks: ByMark { x: x as u32, o: o as u32 } }
    }

    /// The cells that `mark` holds, in reading order from the lowest bit.
    #[inline]
    pub fn bits(self, mark: Mark) -> u32 {
        if mark == Mark::X { self.marks.x } else { self.marks.o }
    }

    #[inline]
    pub(crate) fn empty(self) -> u32 {
        !(self.marks.x | self.marks.o | u32::MAX << (self.size * self.size))
    }

    #[inline]
    pub(super) fn mark_at(self, square: Square) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.bits(mark) & self.bit(square) != 0)
    }

    #[inline]
    pub(super) fn moves(self) -> Moves {
        Moves::on_board(self.size, self.empty().into())
    }

    #[inline]
    pub(super) fn check(self, square: Square) -> Result<(), IllegalMove> {
        if !square.is_within(self.size) {
            return Err(IllegalMove::OffBoard);
        }
        if self.empty() & self.bit(square) == 0 { Err(IllegalMove::Taken) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn with(self, square: Square, mark: Mark) -> Self {
        Self { marks: self.marks.changed(mark, |cells| cells | self.bit(square)), ..self }
    }

    #[inline]
    pub(super) fn has_line(self, mark: Mark) -> bool {
        let cells = self.bits(mark);
        if self.size == 3 { has_three_in_a_row(cells) } else { has_four_in_a_row(cells) }
    }

    pub(super) fn masks(self) -> &'static [u32] {
        if self.size == 3 { &THREE_IN_A_ROW } else { &FOUR_IN_A_ROW }
    }

    #[inline]
    fn bit(self, square: Square) -> u32 {
        1 << square.index(self.size)
    }
}
