//! What there is to tell the player. `words` puts it into words.

use super::TypingError;
use crate::notation::LinkError;
use crate::rules::{IllegalMove, Square};

/// What has just happened. Whose turn it is follows from the game, and is not part of this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Nothing,
    NewGame,
    /// The last move on the board.
    Moved,
    Undone,
    /// The player has gone to another place in the move list.
    Jumped,
    Resumed,
    SetupChanged,
    /// Ultimate: a digit has chosen the board for a free move.
    BoardPicked,
    Denied(ActionError),
    Mistyped(TypingError),
    /// What the coach has to say now.
    Coach,
    ReviewReady,
    TryAgain,
    BoardReadOut,
    ScoreReset,
    LinkOpened,
    BadLink(LinkError),
    LinkCopied,
    LinkOffered,
}

/// Why a person's request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActionError {
    Rules(IllegalMove, Square),
    GameOver,
    ComputersTurn,
    Reviewing,
    NothingToUndo,
    NothingToRedo,
}

/// Trouble with storage. It stays in view while play goes on, so it is not part of the news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Damaged,
    FromNewerVersion,
    CannotSave,
}
