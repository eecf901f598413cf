//! What a board shows and what is heard, as typed data. `ui` draws it and `words` names it, so the
//! screen and a screen reader agree. Each screen with a board has a module here.

mod drawing;
pub(crate) mod editor;
pub(crate) mod learn;
pub(crate) mod play;
mod scene;
mod sound;
pub(crate) mod study;
#[cfg(test)]
mod tests;

pub(crate) use sound::{Sound, sounds};

use noughts::review::Remark;
use noughts::{ByMark, Line, Mark, Outcome, Place, Square, Variant, Verdict};
use noughts_coach::Danger;

#[derive(Clone, PartialEq)]
pub(crate) struct BoardView {
    /// Cells along one side.
    pub(crate) size: u8,
    /// The columns' letters and the rows' numbers are written beside it.
    pub(crate) has_coordinates: bool,
    /// How many moves are on the board.
    pub(crate) moves: usize,
    pub(crate) turn: Mark,
    pub(crate) outcome: Option<Outcome>,
    /// The side that the status is about.
    pub(crate) subject: Mark,
    /// A person who plays alone at this device has lost.
    pub(crate) is_defeat: bool,
    /// The move that has just been made, as against one that is only being shown.
    pub(crate) fresh_move: Option<Square>,
    /// Every cell, in reading order.
    pub(crate) cells: Vec<CellView>,
    /// Ultimate's small boards. Empty on a plain grid.
    pub(crate) sub_boards: Vec<SubBoardView>,
    pub(crate) highlights: Vec<Highlight>,
    pub(crate) arrows: Vec<Arrow>,
    /// The lines that ended the game.
    pub(crate) complete_lines: Vec<Line>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CellView {
    pub(crate) content: CellContent,
    pub(crate) is_playable: bool,
    pub(crate) is_last_move: bool,
    pub(crate) digit: Option<Digit>,
}

/// All that a cell's name is made from. It leaves out the turn, so a move renames few cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CellContent {
    pub(crate) variant: Variant,
    pub(crate) square: Square,
    pub(crate) mark: Option<Mark>,
    /// A move that has not been made: one of Show why's, or one that a review warns of.
    pub(crate) ghost: Option<Ghost>,
    /// Vanishing: with which of its side's next moves the mark goes. At 1 it is fading.
    pub(crate) moves_to_live: Option<usize>,
    pub(crate) is_in_complete_line: bool,
    /// How the small board that it lies in stands.
    pub(crate) sub_board: Option<SubBoardState>,
    /// Ultimate: where a move here sends the opponent. Set for every cell that can still be played,
    /// now or later.
    pub(crate) sends_to: Option<Destination>,
    pub(crate) marker: Option<Marker>,
    /// Who would complete a line here.
    pub(crate) threats: ByMark<bool>,
    pub(crate) danger: Option<Danger>,
    pub(crate) badge: Option<Badge>,
    /// What a review says of the move that was made here.
    pub(crate) remark: Option<Remark>,
    /// What playing here leads to.
    pub(crate) outcome: Option<Verdict>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Ghost {
    pub(crate) mark: Mark,
    /// Its place in the line, from 1. A lone reply has none.
    pub(crate) step: Option<usize>,
}

/// One of Ultimate's small boards.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SubBoardView {
    pub(crate) place: Place,
    pub(crate) state: SubBoardState,
    /// The next move may be here.
    pub(crate) is_active: bool,
    pub(crate) is_in_complete_line: bool,
    pub(crate) tint: Option<Tint>,
}

/// A colour and a frame that single out a small board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tint {
    /// The last move has won this board.
    JustWon,
    /// The side that is not to move could take this board, if it were sent here.
    Danger,
    /// The side to move is after this board.
    Needed,
}

/// An arrow from a cell to a small board, in one side's colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrow {
    pub(crate) from: Square,
    pub(crate) to: Place,
    pub(crate) mark: Mark,
    /// It fades after a moment, so as not to get in the way of the next move.
    pub(crate) is_brief: bool,
}

/// A sign on a cell that judges a move there. Each has a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Badge {
    Good,
    Risky,
    Losing,
}

impl From<Danger> for Badge {
    fn from(danger: Danger) -> Self {
        match danger {
            Danger::Board => Self::Risky,
            Danger::Game => Self::Losing,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SubBoardState {
    Open,
    Full,
    Won(Mark),
}

impl SubBoardState {
    pub(crate) fn winner(self) -> Option<Mark> {
        if let Self::Won(mark) = self { Some(mark) } else { None }
    }
}

/// Where a move sends the opponent.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Destination {
    SubBoard(Place),
    Anywhere,
}

/// The key that is printed on a cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Digit {
    PlaysCell(Place),
    PicksSubBoard(Place),
}

/// Why the coach points at a cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Marker {
    Hint,
    /// The first of Best moves.
    BestMove,
    BetterMove,
    /// A wrong move in an exercise, which has been taken back.
    Tried,
}

/// A line that the coach points out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Highlight {
    Threat(Mark, Line),
    /// Ultimate: a threat to take a board, and with it the game.
    Decisive(Mark, Line),
    Reason(Line),
}
