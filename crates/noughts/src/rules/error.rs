//! What the rules refuse. The engine's replies quote these words, so they never change.

use std::error::Error;
use std::fmt;

use super::{ByMark, Mark, Place};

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

impl IllegalMove {
    /// The end of a sentence that begins with the move.
    pub(crate) fn predicate(self) -> String {
        match self {
            Self::GameOver => "comes after the end of the game".into(),
            Self::OffBoard => "is off the board".into(),
            Self::Taken => "is on a taken cell".into(),
            Self::WrongBoard(board) => format!("had to be in the {board} board"),
            Self::ClosedBoard => "is in a closed board".into(),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The move {}", self.predicate())
    }
}

impl Error for IllegalMove {}

/// Why a position cannot be played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalPosition {
    /// The game is over already.
    Finished,
    /// The two sides' numbers of marks differ by more than one.
    Counts(ByMark<usize>),
    /// This side has fewer marks, but is not the one to move.
    Turn(Mark),
    /// Vanishing: this side has more than three.
    TooManyMarks(Mark),
    /// Ultimate: both sides have a line in this board, so nobody can say whose it is.
    TwoWinners(Place),
    /// Ultimate: the active board is won or full.
    ClosedBoard(Place),
}

impl fmt::Display for IllegalPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finished => write!(f, "The game is over"),
            Self::Counts(ByMark { x, o }) => {
                write!(f, "Taking turns cannot give X {x} marks and O {o}")
            }
            Self::Turn(mark) => write!(f, "{mark} has fewer marks, and so must move first"),
            Self::TooManyMarks(mark) => write!(f, "{mark} has more than three marks"),
            Self::TwoWinners(board) => write!(f, "Both sides have a line in the {board} board"),
            Self::ClosedBoard(board) => write!(f, "The {board} board is closed"),
        }
    }
}

impl Error for IllegalPosition {}

/// Why some text is not a [`Square`](crate::Square), a [`Mark`], a [`Variant`](crate::Variant), a
/// [`Level`](crate::Level) or a [`Rung`](crate::Rung). It says what would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseValueError(pub(crate) &'static str);

impl fmt::Display for ParseValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Expected {}", self.0)
    }
}

impl Error for ParseValueError {}
