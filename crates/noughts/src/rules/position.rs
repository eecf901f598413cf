use super::{Grid, Mark, Outcome, Place, Square, Ultimate, Vanishing, Variant};

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The square lies outside the board.
    OffBoard,
    /// The cell has a mark already.
    Taken,
    /// Ultimate: the move had to be in this board.
    WrongBoard(Place),
    /// Ultimate: the board is won or full.
    ClosedBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Board {
    Grid(Grid),
    Ultimate(Ultimate),
    Vanishing(Vanishing),
}

impl Board {
    pub(super) fn put(&mut self, square: Square, mark: Mark) {
        match self {
            Self::Grid(grid) => grid.put(square, mark),
            Self::Ultimate(ultimate) => ultimate.put(square, mark),
            Self::Vanishing(vanishing) => vanishing.put(square, mark),
        }
    }
}

/// A board of any variant, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    pub(super) board: Board,
    turn: Mark,
    outcome: Option<Outcome>,
}

impl Position {
    /// The empty board, with `first` to move.
    pub fn new(variant: Variant, first: Mark) -> Self {
        let board = match variant {
            Variant::Classic | Variant::Misere => Board::Grid(Grid::THREE),
            Variant::FiveByFive => Board::Grid(Grid::FIVE),
            Variant::Ultimate => Board::Ultimate(Ultimate::EMPTY),
            Variant::Vanishing => Board::Vanishing(Vanishing::EMPTY),
        };
        Self { variant, board, turn: first, outcome: None }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Each legal move, in reading order, with the position that it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Square, Self)> {
        self.squares().filter_map(|square| Some((square, self.play(square).ok()?)))
    }

    /// The squares that the side to move may play, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.check(square).is_ok())
    }

    /// The moves that win the game on the spot.
    pub fn winning_moves(&self) -> impl Iterator<Item = Square> {
        let victory = Some(Outcome::Win(self.turn));
        self.successors().filter(move |(_, next)| next.outcome == victory).map(|(square, _)| square)
    }

    /// Which kind of game this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// Every square of the board, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.variant.size())
    }

    /// The small boards, if the game is Ultimate.
    pub fn ultimate(&self) -> Option<&Ultimate> {
        match &self.board {
            Board::Grid(_) | Board::Vanishing(_) => None,
            Board::Ultimate(ultimate) => Some(ultimate),
        }
    }

    /// The order of the marks, if the game is Vanishing.
    pub fn vanishing(&self) -> Option<&Vanishing> {
        match &self.board {
            Board::Grid(_) | Board::Ultimate(_) => None,
            Board::Vanishing(vanishing) => Some(vanishing),
        }
    }

    /// The grid on which a line ends the game. In Ultimate its marks are won boards.
    pub fn deciding_grid(&self) -> &Grid {
        match &self.board {
            Board::Grid(grid) | Board::Vanishing(Vanishing { grid, .. }) => grid,
            Board::Ultimate(ultimate) => ultimate.won(),
        }
    }

    /// The mark on a cell, if it has one. `square` must be on the board.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        match &self.board {
            Board::Grid(grid) | Board::Vanishing(Vanishing { grid, .. }) => grid.mark_at(square),
            Board::Ultimate(ultimate) => ultimate.mark_at(square),
        }
    }

    /// Whether the side to move may play `square`.
    pub fn check(&self, square: Square) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if square.row.max(square.column) >= self.variant.size() {
            return Err(IllegalMove::OffBoard);
        }
        if self.mark_at(square).is_some() {
            return Err(IllegalMove::Taken);
        }
        self.ultimate().map_or(Ok(()), |ultimate| ultimate.admits(square.split().0))
    }

    /// The position after the side to move plays `square`.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.advance(square).map(|()| next)
    }

    /// Makes a move in place, which spares a replay the copies. An illegal one changes nothing.
    pub(crate) fn advance(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.check(square)?;
        self.board.put(square, self.turn);
        self.outcome = self.outcome_after_move_by(self.turn);
        self.turn = self.turn.other();
        Ok(())
    }

    /// This board with the other side to move, for asking what that side threatens.
    pub fn after_pass(&self) -> Self {
        Self { turn: self.turn.other(), ..*self }
    }

    fn outcome_after_move_by(&self, mover: Mark) -> Option<Outcome> {
        if self.deciding_grid().has_line(mover) {
            let line_loses = self.variant.line_loses();
            return Some(Outcome::Win(if line_loses { mover.other() } else { mover }));
        }
        self.is_out_of_moves().then_some(Outcome::Draw)
    }

    pub(super) fn is_out_of_moves(&self) -> bool {
        match &self.board {
            Board::Grid(grid) => grid.is_full(),
            Board::Ultimate(ultimate) => ultimate.is_full(),
            Board::Vanishing(vanishing) => vanishing.moves_left == 0,
        }
    }
}
