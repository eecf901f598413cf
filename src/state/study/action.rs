//! What can be asked of Study besides an [`Input`](crate::state::Input), and what comes of it.

use std::rc::Rc;

use noughts::Game;
use noughts_coach::Branch;
use noughts_text::paste::PasteError;

use crate::notation::LinkError;
use crate::state::StudyPart;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    ChoosePart(StudyPart),
    /// Show the game's position with so many moves on the board.
    GoTo(usize),
    /// Show the position after so many moves of the game or the line that is on show.
    StepTo(usize),
    /// Show the position of a line, without adding that to the player's lines.
    Show(Rc<Game>),
    /// Return to where the line on show leaves the game.
    LeaveLine,
    RemoveLine(Rc<Game>),
    /// Review the line on show, as a game of its own.
    ReviewLine,
    NextCard,
    /// Look for a better move than the mistake on show.
    TryAgain,
    /// In Show why, play this line of the mistake from its start.
    ShowBranch(Branch),
    /// Ask the engine again, after it has failed.
    RestartEngine,
    /// Study the game in this text: a link, or cells.
    Paste(String),
    /// The worker's reply about a text that is no link, or `None` if the worker has failed.
    PasteRead(Option<String>),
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
    NoEngine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Something else is on show: another move or card, or a step of a line.
    ViewChanged,
    /// The last move on the board has just been played.
    Tried,
    /// The player will not play on after all.
    PlayOnCancelled,
    LineRemoved,
    BestMovesAsked,
    PasteRefused,
}

impl From<Event> for crate::state::Event {
    fn from(event: Event) -> Self {
        Self::Study(event)
    }
}
