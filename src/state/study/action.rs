//! What can be asked of Study besides an [`Input`](crate::state::Input), and what comes of it.

use std::rc::Rc;

use noughts::Game;
use noughts_coach::{Branch, Review};

use crate::notation::{LinkError, PasteError};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Show the game's position with so many moves on the board.
    GoTo(usize),
    /// Show a position of one of the lines.
    Show(Rc<Game>),
    /// Return to where the line on show leaves the game.
    LeaveLine,
    NextMistake,
    /// In Show why, play this line of the mistake from its start.
    ShowBranch(Branch),
    /// The review that is wanted was in storage.
    Recalled(Rc<Review>),
    /// Ask the engine again, after it has failed.
    Retry,
    /// Study the game in this text: a link, or cells.
    Paste(String),
    /// Ask against whom to play on.
    AskForOpponent,
    /// Go on from the position on show, in a practice game.
    PlayOn(PlayOnOpponent),
    Share,
    /// Change the position on show by hand.
    SetUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayOnOpponent {
    Computer,
    Person,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadPaste {
    Moves(PasteError),
    Link(LinkError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Something else is on show: another move, or a step of a line.
    ViewChanged,
    /// The last move on the board has just been played.
    Tried,
    /// The player will not play on after all.
    PlayOnCancelled,
    ReviewReady,
    BestMovesAsked,
    PasteRefused,
}

impl From<Event> for crate::state::Event {
    fn from(event: Event) -> Self {
        Self::Study(event)
    }
}
