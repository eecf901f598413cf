//! What can be asked of Play besides an [`Input`](crate::state::Input), and what comes of it.

use noughts::{Outcome, Rung, Square, Variant};

use super::Choice;
use crate::notation::{Link, LinkError, Secret};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Redo,
    /// Show the position after this many moves.
    GoTo(usize),
    /// Fill in the rest of a game that nobody can win.
    PlayOut,
    /// Let the computer move from the earlier position that is on show.
    PlayOn,

    NewGame,
    PlayAgain,
    TryLadder,
    Choose(Choice),
    ChooseVariant(Variant),
    /// Leave a game that a link has brought.
    BackToMyGame,

    Review,
    /// Open the position on the board in Study.
    Study,
    Share,
    /// Hand out the link that takes the game to a friend.
    SendMove,
    /// Copies the link that takes the game to a friend.
    CopyMove,
    /// Shows the link that takes the game to a friend as a QR code.
    ShowMove,
    /// Invites the friend to play through the relay. A new invitation takes this secret.
    PlayLive(Secret),
    /// Accepts a live invitation.
    Join,

    ResetScore,
    UndoResetScore,
}

/// What has happened on Play. Whose turn it is follows from the game, and is not part of an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The last move on the board has just been made, by a person or the computer.
    Moved,
    /// A move has been made in a new practice copy of the game.
    MovedInCopy,
    /// The engine failed, and the page's short search has moved for it.
    FallbackMoved,
    /// The moves that were left have been filled in, since nobody could win.
    PlayedOut,
    /// `square` is the first of the moves that were taken back.
    Undone {
        square: Square,
        moves: usize,
    },
    /// Undo has reopened a scored game. It holds the player's rung, if that has changed back.
    ResultTakenBack(Option<Rung>),
    Redone,
    /// The player has gone to another entry of the move list.
    Jumped,
    /// The player has let the computer move from an earlier position.
    PlayingOn,
    /// Another tab has changed the game.
    ChangedInOtherTab,

    NewGame,
    /// A new game, in which the other person starts.
    StartSwapped,
    /// A new game, against the computer at a level that has just been chosen.
    LevelChosen,
    Resumed,
    /// A practice copy has been made.
    Practising,
    OpponentChanged,
    ScoreReset,
    ScoreRestored,
    HintRequested,
    Hint,

    LinkOpened,
    /// A link has opened a game that had been played on here already.
    LinkAnswered,
    FriendsLink {
        link_status: FriendLinkStatus,
        /// It holds moves for the player's own side that this device has no record of.
        has_your_moves: bool,
    },
    /// A friend's link has not been opened, since it is another pair's.
    OthersLink {
        link: Box<Link>,
        /// Nothing on this device proves it, so the player may say otherwise.
        may_claim: bool,
    },
    BadLink(LinkError),
    MoveLinked,
    /// The inviter has given the guest the seat in a live game.
    Joined {
        /// This device is the inviter's.
        is_inviter: bool,
    },
    /// The friend has started the next live game. It holds how the last one ended, if that is known.
    Rematch(Option<Outcome>),
    /// There is something else to say of a live game or its relay.
    LiveChanged,
}

impl Event {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self, Self::Moved | Self::MovedInCopy | Self::FallbackMoved | Self::PlayedOut)
    }

    pub(crate) fn begins_game(&self) -> bool {
        matches!(self, Self::NewGame | Self::StartSwapped | Self::LevelChosen | Self::Rematch(_))
    }

    /// Whether a live friend has changed the buttons, at a moment that the player did not choose.
    pub(crate) fn is_friends_doing(&self) -> bool {
        matches!(self, Self::Rematch(_) | Self::Joined { is_inviter: true })
    }
}

impl From<Event> for crate::state::Event {
    fn from(event: Event) -> Self {
        Self::Play(event)
    }
}

/// What a link with a game's id turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FriendLinkStatus {
    /// A game or a move that is new to this device.
    New,
    /// It was made here.
    Own,
    /// It is the latest that has come, opened again.
    Repeated,
    /// The game has gone on since.
    Old,
    /// Its moves differ from ours, so it is kept as a game of its own.
    Different,
}
