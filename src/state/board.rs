//! What a player can do at a board, whichever screen it is on.

use noughts::{IllegalMove, Place, Position, Square};

use super::context::Context;
use super::{AppEvent, Refusal};
use crate::layout::Layout;

/// A tap or a key. Each screen decides what it means there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// A cell was chosen by a tap, by Enter, or in the Row and Column fields.
    Cell(Square),
    /// The digit that stands for this place on a number pad.
    Digit(Place),
    Escape,
    Hint,
    Undo,
    ShowWhy,
    /// One move on or back, in whatever is being looked through.
    Browse(Direction),
    /// It is time for the next move of a line that is running by itself.
    Advance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

impl Direction {
    /// One step from `from`, unless that would leave `first..=last`.
    pub(crate) fn step(self, from: usize, first: usize, last: usize) -> Option<usize> {
        match self {
            Self::Back => (from > first).then(|| from - 1),
            Self::Forward => (from < last).then_some(from + 1),
        }
    }
}

/// Which cells a person may play, and why no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Playable {
    Legal,
    /// Every cell may be tapped, while a position is being set up.
    Any,
    None(Refusal),
}

impl Playable {
    pub(crate) fn check(self, position: &Position, square: Square) -> Result<(), Refusal> {
        match self {
            Self::Legal => {
                position.check(square).map_err(|cause| Refusal::of_move(cause, square, position))
            }
            Self::Any if position.squares().any(|it| it == square) => Ok(()),
            Self::Any => Err(Refusal::Rules(IllegalMove::OffBoard, square, position.variant())),
            Self::None(refusal) => Err(refusal),
        }
    }
}

impl From<Result<(), Refusal>> for Playable {
    fn from(turn: Result<(), Refusal>) -> Self {
        turn.map_or_else(Self::None, |()| Self::Legal)
    }
}

/// Turns digits into cells. On a free move in Ultimate that takes two: the board, then the cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NumberPad {
    pub(crate) picked_board: Option<Place>,
}

impl NumberPad {
    /// Ultimate: the board whose cells the digits stand for. `None` while they stand for boards.
    pub(crate) fn board(self, position: &Position) -> Option<Place> {
        position.ultimate()?.sent_to().or(self.picked_board)
    }

    /// The cell that the digit names, unless it only picks a board or means nothing here.
    pub(super) fn press(
        &mut self,
        place: Place,
        position: &Position,
        playable: Playable,
        cx: &mut Context,
    ) -> Result<Option<Square>, Refusal> {
        match (Layout::of(position.variant()), self.board(position), playable) {
            (Layout::ThreeByThree, ..) => Ok(Some(place.square())),
            (Layout::FiveByFive, ..) => Ok(None),
            (Layout::Nested, Some(board), _) => Ok(Some(Square::join(board, place))),
            (Layout::Nested, None, Playable::None(refusal)) => Err(refusal),
            (Layout::Nested, None, _) => {
                if let Some(Err(cause)) = position.ultimate().map(|it| it.admits(place)) {
                    let centre = Square::join(place, Place::Centre);
                    return Err(Refusal::of_move(cause, centre, position));
                }
                self.picked_board = Some(place);
                cx.announce(AppEvent::BoardPicked);
                Ok(None)
            }
        }
    }

    /// Clears the board that a first digit has picked, and says whether there was one.
    pub(super) fn unpick(&mut self, cx: &mut Context) -> bool {
        self.picked_board.take().inspect(|_| cx.announce(AppEvent::Reminder)).is_some()
    }
}
