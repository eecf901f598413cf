//! Marks that are put on a board by hand, and whether they make a position to play from.

use super::position::Board;
use super::{ByMark, IllegalPosition, Mark, Place, Position, Square, Variant};

/// A position that is being set up. It need not be legal, so it can be built one mark at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionDraft {
    /// Which kind of game it is for.
    pub variant: Variant,
    /// The marks, each on a cell of its own. Their order, oldest first, matters only in Vanishing.
    marks: Vec<(Square, Mark)>,
    /// The side to move.
    pub turn: Mark,
    /// Ultimate: the board that the move must be in, or `None` for a free move.
    pub active: Option<Place>,
}

impl PositionDraft {
    /// An empty board, with X to move.
    pub fn empty(variant: Variant) -> Self {
        Self { variant, marks: Vec::new(), turn: Mark::X, active: None }
    }

    /// A draft with the marks and the turn of `position`.
    pub fn of(position: &Position) -> Self {
        let squares: Vec<_> = match position.vanishing() {
            Some(board) => Mark::BOTH.map(|mark| board.squares(mark)).concat(),
            None => position.squares().collect(),
        };
        Self {
            variant: position.variant(),
            marks: squares.into_iter().filter_map(|at| Some((at, position.mark_at(at)?))).collect(),
            turn: position.turn(),
            active: position.ultimate().and_then(|it| it.sent_to()),
        }
    }

    /// Each mark with its cell, oldest first. Any that is off this game's board is left out.
    pub fn marks(&self) -> impl Iterator<Item = (Square, Mark)> {
        self.marks.iter().copied().filter(|it| it.0.is_within(self.variant.size()))
    }

    /// The mark on a cell, if it has one.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks().find(|it| it.0 == square).map(|it| it.1)
    }

    /// The cells that have `mark`, oldest first.
    pub fn squares_of(&self, mark: Mark) -> Vec<Square> {
        self.marks().filter(|it| it.1 == mark).map(|it| it.0).collect()
    }

    /// Replaces whatever is on the cell. A new mark is the newest.
    pub fn put(&mut self, square: Square, mark: Option<Mark>) {
        self.marks.retain(|it| it.0 != square);
        self.marks.extend(mark.map(|mark| (square, mark)));
    }

    /// Makes the marks on these cells the newest, in this order.
    pub fn reorder(&mut self, squares: &[Square]) {
        squares.iter().for_each(|&square| self.put(square, self.mark_at(square)));
    }

    /// The side with fewer marks. With as many each, either may have begun.
    pub fn side_behind(&self) -> Option<Mark> {
        let counts = self.counts();
        Mark::BOTH.into_iter().find(|&mark| counts[mark] < counts[mark.other()])
    }

    /// The position to play from, or why there is none.
    pub fn position(&self) -> Result<Position, IllegalPosition> {
        let position = self.unchecked_position();
        match self.why_illegal(&position) {
            Some(cause @ IllegalPosition::TwoWinners(_)) => Err(cause),
            _ if position.judged_afresh().outcome().is_some() => Err(IllegalPosition::Finished),
            cause => cause.map_or(Ok(position), Err),
        }
    }

    /// Like [`Self::position`], but the game may be over, or in Vanishing have few moves left.
    pub(crate) fn any_position(&self, moves_left: Option<u8>) -> Result<Position, IllegalPosition> {
        let mut position = self.unchecked_position();
        if let (Board::Vanishing(board), Some(moves)) = (&mut position.board, moves_left) {
            board.moves_left = moves;
        }
        let has_line = |mark| position.deciding_grid().has_line(mark);
        if self.why_illegal(&position).is_none() && !Mark::BOTH.into_iter().all(has_line) {
            return Ok(position.judged_afresh());
        }
        self.position()
    }

    /// The position without any check, for drawing a draft that may break the rules. It never
    /// counts as finished.
    pub fn unchecked_position(&self) -> Position {
        let mut position = Position::new(self.variant, self.turn);
        for (square, mark) in self.marks() {
            match &mut position.board {
                Board::Grid(grid) => *grid = grid.with(square, mark),
                Board::Ultimate(boards) => *boards = boards.with(square.split(), mark),
                Board::Vanishing(board) => *board = board.crowded_with(square, mark),
            }
        }
        if let Board::Ultimate(ultimate) = &mut position.board {
            ultimate.sent_to = self.active;
        }
        position
    }

    fn counts(&self) -> ByMark<usize> {
        ByMark { x: self.squares_of(Mark::X).len(), o: self.squares_of(Mark::O).len() }
    }

    fn why_illegal(&self, position: &Position) -> Option<IllegalPosition> {
        let (counts, ultimate) = (self.counts(), position.ultimate());
        let has_two_winners = |&board: &Place| {
            ultimate.is_some_and(|it| Mark::BOTH.iter().all(|&mark| it.board(board).has_line(mark)))
        };
        let has_too_many = |&mark: &Mark| position.vanishing().is_some() && counts[mark] > 3;
        let is_closed = |&board: &Place| ultimate.is_some_and(|it| it.is_closed(board));

        if let Some(board) = Place::all().find(has_two_winners) {
            Some(IllegalPosition::TwoWinners(board))
        } else if let Some(mark) = Mark::BOTH.into_iter().find(has_too_many) {
            Some(IllegalPosition::TooManyMarks(mark))
        } else if counts.x.abs_diff(counts.o) > 1 {
            Some(IllegalPosition::Counts(counts))
        } else if let Some(mark) = self.side_behind().filter(|&mark| mark != self.turn) {
            Some(IllegalPosition::Turn(mark))
        } else {
            self.active.filter(is_closed).map(IllegalPosition::ClosedBoard)
        }
    }
}
