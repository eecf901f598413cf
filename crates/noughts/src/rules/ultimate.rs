//! Ultimate's rules, on bitboards. The search uses them too.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::grid::has_three_in_a_row;
use super::moves::Moves;
use super::{Grid, IllegalMove, Mark, Place, Square, bits};

/// A set of nine cells, or of nine boards, has one bit for each in reading order. This is all nine.
pub(crate) const ALL_NINE: u16 = 0x1ff;

/// Ultimate's nine small boards, and where the next move must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    /// Each row of boards. A board has 18 bits: X's cells, and above them O's. Three numbers fit in
    /// registers, where an array of nine boards would be copied through memory with every move.
    rows: [u64; 3],
    /// The boards that each side has won.
    pub(crate) won: [u16; 2],
    /// The boards that are won or full.
    pub(crate) closed: u16,
    pub(crate) sent_to: Option<Place>,
}

impl Ultimate {
    pub(crate) const EMPTY: Self = Self { rows: [0; 3], won: [0; 2], closed: 0, sent_to: None };

    /// The board that the last move sends to, or `None` for a free choice.
    pub fn sent_to(&self) -> Option<Place> {
        self.sent_to
    }

    /// One of the small boards.
    pub fn board(&self, board: Place) -> Grid {
        Grid::three_by_three(self.cells(board.index()))
    }

    /// The won boards, as marks on one 3x3.
    #[inline]
    pub fn won(&self) -> Grid {
        Grid::three_by_three(self.won)
    }

    /// The side that has won a small board, if either has.
    pub fn winner_of(&self, board: Place) -> Option<Mark> {
        self.won().mark_at(board.square())
    }

    /// Whether a small board is won or full.
    #[inline]
    pub fn is_closed(&self, board: Place) -> bool {
        self.closed & (1 << board.index()) != 0
    }

    /// Whether the next move may be in `board`.
    #[inline]
    pub fn admits(&self, board: Place) -> Result<(), IllegalMove> {
        match self.sent_to {
            Some(required) if required != board => Err(IllegalMove::WrongBoard(required)),
            _ if self.is_closed(board) => Err(IllegalMove::ClosedBoard),
            _ => Ok(()),
        }
    }

    pub(super) fn mark_at(&self, square: Square) -> Option<Mark> {
        let (board, cell) = square.split();
        self.board(board).mark_at(cell.square())
    }

    /// The boards that the next move may be in.
    #[inline]
    pub(crate) fn playable_boards(&self) -> u16 {
        self.sent_to.map_or(ALL_NINE, |board| 1 << board.index()) & !self.closed
    }

    /// The cells that X and O hold in the board with this index.
    #[inline]
    pub(crate) fn cells(&self, board: usize) -> [u16; 2] {
        let (row, shift) = locate(board);
        let both = self.rows[row] >> shift;
        [both as u16 & ALL_NINE, (both >> 9) as u16 & ALL_NINE]
    }

    /// The empty cells of the board with this index.
    #[inline]
    pub(crate) fn empty(&self, board: usize) -> u16 {
        let [x, o] = self.cells(board);
        ALL_NINE ^ (x | o)
    }

    #[inline]
    pub(super) fn moves(&self) -> Moves {
        match self.sent_to {
            Some(board) if !self.is_closed(board) => {
                Moves::in_small_board(board, self.empty(board.index()))
            }
            _ => Moves::on_board(9, self.playable_cells()),
        }
    }

    /// The cells that may be played, in the reading order of the whole 9x9 grid.
    #[inline]
    fn playable_cells(&self) -> u128 {
        let on_grid = |board: usize| {
            let empty = u32::from(self.empty(board));
            let rows = empty & 0o7 | (empty & 0o70) << 6 | (empty & 0o700) << 12;
            u128::from(rows) << (board / 3 * 27 + board % 3 * 3)
        };
        bits(self.playable_boards()).fold(0, |cells, board| cells | on_grid(board))
    }

    #[inline]
    pub(super) fn check(&self, square: Square) -> Result<(), IllegalMove> {
        if !square.is_within(9) {
            return Err(IllegalMove::OffBoard);
        }
        let (board, cell) = square.split();
        if self.empty(board.index()) & (1 << cell.index()) == 0 {
            return Err(IllegalMove::Taken);
        }
        self.admits(board)
    }

    /// These boards with one more mark, on a cell of a board.
    #[inline(always)]
    pub(crate) fn with(&self, (board, cell): (Place, Place), mark: Mark) -> Self {
        let (board, side) = (board.index(), mark as usize);
        let ((row, shift), bit) = (locate(board), 1 << cell.index());
        let marks = self.rows[row] | bit << (shift + 9 * side as u8);
        let rows = from_fn(|it| select_unpredictable(it == row, marks, self.rows[it]));
        let mut next = Self { rows, ..*self };
        let both = (marks >> shift) as u32;
        let is_won = has_three_in_a_row(both >> (9 * side));
        if is_won || (both | both >> 9) as u16 & ALL_NINE == ALL_NINE {
            next.closed |= 1 << board;
            next.won = from_fn(|it| self.won[it] | u16::from(is_won & (it == side)) << board);
        }
        next.sent_to = (!next.is_closed(cell)).then_some(cell);
        next
    }
}

/// The row that has the board with this index, and the board's lowest bit in it.
#[inline]
fn locate(board: usize) -> (usize, u8) {
    static PLACES: [(u8, u8); 9] =
        [(0, 0), (0, 18), (0, 36), (1, 0), (1, 18), (1, 36), (2, 0), (2, 18), (2, 36)];
    let (row, shift) = PLACES[board];
    (row.into(), shift)
}
