use super::moves::Moves;
use super::{
    ALL_NINE, Grid, IllegalMove, Mark, Outcome, Place, Square, Ultimate, Vanishing, Variant,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Board {
    Grid(Grid),
    Ultimate(Ultimate),
    Vanishing(Vanishing),
}

/// A board of any of the five games, and whose turn it is.
///
/// It is small and `Copy`, so a search keeps the old position and has no move to take back. Its
/// text is the one that the engine's protocol takes.
///
/// ```
/// use noughts::{Mark, Place, Position, Variant};
///
/// let position = Position::new(Variant::Ultimate, Mark::X).play("e4".parse()?)?;
/// assert_eq!(position.active_board(), Some(Place::TopMiddle));
/// assert_eq!(position, "game=ultimate&moves=e4".parse()?);
/// assert_eq!(position, position.to_string().parse()?);
///
/// let error = position.play("a1".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "The move had to be in the top middle board");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    pub(super) board: Board,
    turn: Mark,
    outcome: Option<Outcome>,
}

// A move is inlined whole into its caller, where the position can stay in registers. As a call it
// spends most of its time on copies. In wasm it stays a call, since there size matters more.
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

    /// Which kind of game this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The mark on a cell, if it has one. A square beyond the board has none.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        match &self.board {
            _ if !square.is_within(self.variant.size()) => None,
            Board::Grid(_) | Board::Vanishing(_) => self.deciding_grid().mark_at(square),
            Board::Ultimate(ultimate) => ultimate.mark_at(square),
        }
    }

    /// The small board that the next move of Ultimate must be in. It is `None` for a free move, in
    /// the other games, and once the game is over.
    pub fn active_board(&self) -> Option<Place> {
        self.ultimate()?.sent_to().filter(|_| self.outcome.is_none())
    }

    /// The squares that the side to move may play, in reading order.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn legal_moves(&self) -> impl ExactSizeIterator<Item = Square> + Clone + use<> {
        match &self.board {
            _ if self.outcome.is_some() => Moves::on_board(3, 0),
            Board::Grid(grid) => grid.moves(),
            Board::Ultimate(ultimate) => ultimate.moves(),
            Board::Vanishing(vanishing) => vanishing.grid().moves(),
        }
    }

    /// Whether the side to move may play `square`, or why not.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn check(&self, square: Square) -> Result<(), IllegalMove> {
        match &self.board {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            Board::Grid(grid) => grid.check(square),
            Board::Ultimate(ultimate) => ultimate.check(square),
            Board::Vanishing(vanishing) => vanishing.grid().check(square),
        }
    }

    /// The position after the side to move plays `square`.
    ///
    /// # Errors
    ///
    /// The error names the rule that the move breaks.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        self.check(square)?;
        let (variant, mover) = (self.variant, self.turn);
        let next = |board| Self { variant, board, turn: mover.other(), outcome: None };
        Ok(match &self.board {
            Board::Grid(grid) => next(Board::Grid(grid.with(square, mover))).judged(),
            Board::Ultimate(before) => {
                let after = before.with(square.split(), mover);
                let next = next(Board::Ultimate(after));
                // Only a move that closes a small board can end the game.
                if after.closed == before.closed { next } else { next.judged() }
            }
            Board::Vanishing(board) => next(Board::Vanishing(board.with(square, mover))).judged(),
        })
    }

    /// Each legal move, in reading order, with the position that it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Square, Self)> {
        self.legal_moves().filter_map(|square| Some((square, self.play(square).ok()?)))
    }

    /// The moves that win the game on the spot.
    pub fn winning_moves(&self) -> impl Iterator<Item = Square> {
        let victory = Some(Outcome::Win(self.turn));
        self.successors().filter(move |(_, next)| next.outcome == victory).map(|(square, _)| square)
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
    #[inline]
    pub fn deciding_grid(&self) -> Grid {
        match &self.board {
            Board::Grid(grid) => *grid,
            Board::Ultimate(ultimate) => ultimate.won(),
            Board::Vanishing(vanishing) => vanishing.grid(),
        }
    }

    /// This board with the other side to move, for asking what that side threatens. If that side
    /// has more marks, the engine refuses the position, and its text cannot be read back.
    pub fn after_pass(&self) -> Self {
        Self { turn: self.turn.other(), ..*self }
    }

    /// This position with the outcome that the last move has brought about, if any.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn judged(self) -> Self {
        let is_out_of_moves = || match &self.board {
            Board::Grid(grid) => grid.empty() == 0,
            Board::Ultimate(ultimate) => ultimate.closed == ALL_NINE,
            Board::Vanishing(vanishing) => vanishing.moves_left == 0,
        };
        let outcome = if self.deciding_grid().has_line(self.turn.other()) {
            Some(Outcome::Win(if self.variant.line_loses() {
                self.turn
            } else {
                self.turn.other()
            }))
        } else {
            is_out_of_moves().then_some(Outcome::Draw)
        };
        Self { outcome, ..self }
    }

    /// This position with the outcome that its marks show, whichever side moved last.
    pub(crate) fn judged_afresh(self) -> Self {
        let was_last = self.deciding_grid().has_line(self.turn);
        Self { outcome: if was_last { self.after_pass() } else { self }.judged().outcome, ..self }
    }
}
