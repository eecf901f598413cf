//! From the bits of a bitboard to its squares.

use super::{Place, Square};

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The squares of a board, in reading order.
const fn reading_order<const CELLS: usize>(corner: Square) -> [Square; CELLS] {
    let (mut squares, mut index) = ([corner; CELLS], 0);
    while index < CELLS {
        let Square { row, column } = Square::from_index(index, CELLS.isqrt() as u8);
        squares[index] = Square::new(corner.row + row, corner.column + column);
        index += 1;
    }
    squares
}

static FIVE_BY_FIVE: [Square; 25] = reading_order(Square::new(0, 0));
static NINE_BY_NINE: [Square; 81] = reading_order(Square::new(0, 0));
/// The squares of each of Ultimate's boards. The first is also a plain 3x3.
static SMALL_BOARDS: [[Square; 9]; 9] = {
    let (mut boards, mut board) = ([[Square::new(0, 0); 9]; 9], 0);
    while board < 9 {
        boards[board] = reading_order(Square::new(board as u8 / 3 * 3, board as u8 % 3 * 3));
        board += 1;
    }
    boards
};

/// For each set of nine bits, the positions of those that are set, and then 9s. With it a random
/// move is drawn without a loop, whose end the processor could not predict.
static SET_BITS: [[u8; 9]; 512] = {
    let (mut table, mut case) = ([[9; 9]; 512], 0usize);
    while case < 512 * 9 {
        let (set, bit) = (case / 9, case % 9);
        if set >> bit & 1 == 1 {
            table[set][(set % (1 << bit)).count_ones() as usize] = bit as u8;
        }
        case += 1;
    }
    table
};

/// Some of a board's squares, in reading order.
#[derive(Clone)]
pub(super) struct Moves {
    /// One bit for each of the first 64 `squares` that is still to come.
    cells: u64,
    /// The same for the rest, which only a free move in Ultimate has.
    later: u32,
    squares: &'static [Square],
}

impl Moves {
    /// These cells of a whole board, which is `size` wide.
    #[inline]
    pub(super) fn on_board(size: u8, cells: u128) -> Self {
        let squares: &[Square] = match size {
            3 => &SMALL_BOARDS[0],
            5 => &FIVE_BY_FIVE,
            _ => &NINE_BY_NINE,
        };
        Self { cells: cells as u64, later: (cells >> 64) as u32, squares }
    }

    /// These cells of one of Ultimate's small boards.
    #[inline]
    pub(super) fn in_small_board(board: Place, cells: u16) -> Self {
        Self { cells: cells.into(), later: 0, squares: &SMALL_BOARDS[board.index()] }
    }
}

impl Iterator for Moves {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.cells == 0 {
            if self.later == 0 {
                return None;
            }
            *self = Self { cells: self.later.into(), later: 0, squares: &NINE_BY_NINE[64..] };
        }
        let square = self.squares.get(self.cells.trailing_zeros() as usize).copied();
        self.cells &= self.cells - 1;
        square
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Square> {
        // The table gives 9 when too few bits are set, and that is past the last square.
        if let (9, Some(&bit)) = (self.squares.len(), SET_BITS[self.cells as usize % 512].get(n)) {
            self.cells &= !1 << bit;
            return self.squares.get(usize::from(bit)).copied();
        }
        for _ in 0..n {
            self.next()?;
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = (self.cells.count_ones() + self.later.count_ones()) as usize;
        (count, Some(count))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Moves {}
