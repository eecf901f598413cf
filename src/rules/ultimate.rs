//! Nine small boards, and a tenth that records who won each.

use super::{Grid, Line, Mark, Ninth, Refusal, Square, Threat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ultimate {
    boards: [Grid; 9],
    won: Grid,
    /// One bit for each board that is won or full.
    closed: u16,
    sent_to: Option<Ninth>,
}

impl Ultimate {
    pub(super) const EMPTY: Self =
        Self { boards: [Grid::THREE; 9], won: Grid::THREE, closed: 0, sent_to: None };

    /// The board that the next move must be in, or `None` for a free choice.
    pub(crate) fn sent_to(&self) -> Option<Ninth> {
        self.sent_to
    }

    pub(crate) fn board(&self, board: Ninth) -> &Grid {
        &self.boards[board.index()]
    }

    /// The won boards, as marks on one 3x3.
    pub(crate) fn won(&self) -> &Grid {
        &self.won
    }

    pub(crate) fn winner_of(&self, board: Ninth) -> Option<Mark> {
        self.won.mark_at(board.square())
    }

    pub(crate) fn is_closed(&self, board: Ninth) -> bool {
        self.closed & (1 << board.index()) != 0
    }

    /// Whether the next move may be in `board`.
    pub(crate) fn admits(&self, board: Ninth) -> Result<(), Refusal> {
        match self.sent_to {
            Some(required) if required != board => Err(Refusal::WrongBoard(required)),
            _ if self.is_closed(board) => Err(Refusal::ClosedBoard),
            _ => Ok(()),
        }
    }

    pub(super) fn mark_at(&self, square: Square) -> Option<Mark> {
        let (board, cell) = square.split();
        self.board(board).mark_at(cell.square())
    }

    pub(super) fn place(&mut self, square: Square, mark: Mark) {
        let (board, cell) = square.split();
        let grid = &mut self.boards[board.index()];
        grid.place(cell.square(), mark);
        let won = grid.has_line(mark);
        if won {
            self.won.place(board.square(), mark);
        }
        if won || grid.is_full() {
            self.closed |= 1 << board.index();
        }
        self.sent_to = (!self.is_closed(cell)).then_some(cell);
    }

    pub(super) fn is_full(&self) -> bool {
        self.closed.count_ones() == 9
    }

    /// Lines of three won boards, from the centre of one end board to the centre of the other.
    pub(super) fn complete_lines(&self) -> Vec<Line> {
        let mut lines = self.won.complete_lines();
        for line in &mut lines {
            *line = line.map(|board| Square::join(board, Ninth::CENTRE));
        }
        lines
    }

    /// The lines that would win `mark` a small board.
    pub(super) fn threats(&self, mark: Mark) -> Vec<Threat> {
        let mut threats = Vec::new();
        for board in Ninth::all().filter(|&board| !self.is_closed(board)) {
            for Threat { gap, line, .. } in self.board(board).threats(mark) {
                threats.push(Threat {
                    mark,
                    gap: Square::join(board, Ninth::at(gap)),
                    line: line.map(|cell| Square::join(board, cell)),
                });
            }
        }
        threats
    }
}
