//! Nine small boards, and a tenth that records who won each.

use super::{Grid, IllegalMove, Mark, Place, Square};

/// Ultimate's nine small boards, and where the next move must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ultimate {
    boards: [Grid; 9],
    won: Grid,
    /// One bit for each board that is won or full.
    closed: u16,
    pub(super) sent_to: Option<Place>,
}

impl Ultimate {
    pub(super) const EMPTY: Self =
        Self { boards: [Grid::THREE; 9], won: Grid::THREE, closed: 0, sent_to: None };

    /// The board that the next move must be in, or `None` for a free choice.
    pub fn sent_to(&self) -> Option<Place> {
        self.sent_to
    }

    /// One of the small boards.
    pub fn board(&self, board: Place) -> &Grid {
        &self.boards[board.index()]
    }

    /// The won boards, as marks on one 3x3.
    pub fn won(&self) -> &Grid {
        &self.won
    }

    /// The side that has won a small board, if either has.
    pub fn winner_of(&self, board: Place) -> Option<Mark> {
        self.won.mark_at(board.square())
    }

    /// Whether a small board is won or full.
    pub fn is_closed(&self, board: Place) -> bool {
        self.closed & (1 << board.index()) != 0
    }

    /// Whether the next move may be in `board`.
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

    pub(super) fn put(&mut self, square: Square, mark: Mark) {
        let (board, cell) = square.split();
        let grid = &mut self.boards[board.index()];
        grid.put(cell.square(), mark);
        let won = grid.has_line(mark);
        if won {
            self.won.put(board.square(), mark);
        }
        if won || grid.is_full() {
            self.closed |= 1 << board.index();
        }
        self.sent_to = (!self.is_closed(cell)).then_some(cell);
    }

    pub(super) fn is_full(&self) -> bool {
        self.closed.count_ones() == 9
    }
}
