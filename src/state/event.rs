//! What has just happened. `words` puts it into sentences.

use super::TypingError;
use crate::learn::LearnRouteError;
use crate::library::Merged;
use crate::notation::LinkError;
use crate::rules::{IllegalMove, Square};

/// Whose turn it is follows from the game, and is not part of this.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Event {
    /// A position has come into view without anyone moving in this tab.
    #[default]
    Shown,
    /// The last move on the board has just been made, by a person or the computer.
    Moved,
    /// The same, in the middle of a finished game, so that it was made in a practice copy.
    MovedInCopy,
    /// The same, by the weaker player that stands in for a failed engine.
    StoodIn,
    /// The moves that were left have been filled in, since nobody could win.
    PlayedOut,
    /// `square` is the first of the moves that were taken back.
    Undone {
        square: Square,
        moves: usize,
    },
    Redone,
    /// The player has gone to another place in the move list.
    Jumped,
    /// The computer has been let move from an earlier position.
    PlayingOn,
    BoardPicked,
    BoardUnpicked,
    BoardReadOut,
    Refused(ActionError),
    Mistyped(TypingError),

    NewGame,
    /// A new game, in which the other person starts.
    StartSwapped,
    /// A new game, against the computer at a level that has just been chosen.
    LevelChosen,
    Resumed,
    OpponentChanged,
    GameRemoved,
    GameRestored,
    ScoreReset,
    ScoreRestored,

    /// The coach has something new to say.
    Coach,
    ReviewReady,
    /// Show why has taken a step.
    Why,
    EngineDelayed,
    /// A move in a lesson or a puzzle has been taken back.
    Missed,
    BadPlace(LearnRouteError),
    TryAgain,

    LinkOpened,
    /// It had been opened and played on before, so that game is shown.
    LinkAnswered,
    FriendsLink(Arrival),
    BadLink(LinkError),
    MoveSent,
    /// Share was used in a game with a friend, where it might be taken for Send move.
    SnapshotShared,
    SnapshotCopied,
    LinkCopied,
    LinkOffered,

    LanguageChanged,
    LanguageFailed,
    BackedUp,
    BackupRestored(Merged),
    BadBackup(BackupError),
    DamageDiscarded,
}

/// What a link with a game's id turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// A game or a move that is new to this device.
    New,
    /// It was made here.
    Own,
    /// It is the latest that has come, opened again.
    Repeated,
    /// The game has gone on since.
    Old,
    /// Its earlier moves are not ours, so it is kept as a game of its own.
    Different,
}

impl Event {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self, Self::Moved | Self::MovedInCopy | Self::StoodIn | Self::PlayedOut)
    }
}

/// Why a person's request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActionError {
    Rules(IllegalMove, Square),
    GameOver,
    ComputersTurn,
    FriendsTurn,
    AlreadySent,
    EndingUnsent,
    Reviewing,
    Demonstrating,
    NothingToUndo,
    NothingToRedo,
    NothingToReview,
    NoEngine,
    NothingToSolve,
    /// Another tab has dropped the game that was asked for.
    NoSuchGame,
    StorageFull,
}

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    Empty,
    NotABackup,
    CutShort,
    NewerVersion,
    DamagedAtLine(usize),
    /// Counted from 1.
    DamagedGame(usize),
}
