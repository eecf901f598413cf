//! What has just happened. `words` puts it into sentences, and `view` into sounds.

use noughts::{IllegalMove, Mark, Place, Position, Square, Variant};

use super::{TypingError, editor, games, learn, play, study};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Play(play::Event),
    Study(study::Event),
    Learn(learn::Event),
    Games(games::Event),
    Editor(editor::Event),
    App(AppEvent),
}

impl Event {
    /// Whether something that the player did or opened was turned down.
    pub(crate) fn is_refusal(&self) -> bool {
        matches!(
            self,
            Self::App(AppEvent::Refused(_) | AppEvent::Mistyped(_))
                | Self::Learn(learn::Event::BadRoute(_))
                | Self::Games(games::Event::BadBackup(_))
                | Self::Editor(editor::Event::Refused(_) | editor::Event::NotSent(..))
        )
    }
}

/// What can happen on any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AppEvent {
    /// Another screen has opened. That screen's own events follow.
    ScreenOpened,
    /// The last announcement is out of date, so the screen should say how things stand.
    Reminder,
    /// The player wants to hear the last announcement again.
    Repeat,
    BoardReadOut,
    /// Ultimate: a digit has chosen the board for a free move.
    BoardPicked,
    Refused(Refusal),
    Mistyped(TypingError),
    EngineDelayed,
    /// A newer release is being fetched, to open a link that this one has refused.
    Updating,

    /// Share was used in a game with a friend, where it might be taken for Send move.
    SnapshotShared,
    SnapshotCopied,
    LinkCopied,
    /// A result has been copied, with its link.
    ResultCopied,
    /// A link is shown in a field, to be copied by hand.
    LinkOffered,

    LanguageChanged,
    LanguageFailed,
    DamageDiscarded,
    BackupSuggested,
}

impl From<AppEvent> for Event {
    fn from(event: AppEvent) -> Self {
        Self::App(event)
    }
}

/// Why a person's request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Rules(IllegalMove, Square, Variant),
    /// Ultimate: the cell is in a board that this side has won.
    WonBoard(Place, Mark),
    /// Vanishing: the cell's mark goes with its side's next move, and so looks as if it had gone.
    Fading(Mark),
    GameOver,
    ComputersTurn,
    FriendsTurn,
    /// The engine helps in a friend's game only once that is over.
    HelpAgainstFriend,
    AlreadySent,
    EndingUnsent,
    /// In Study, the game or the line on show is over.
    EndOfMoves,
    PlaybackRunning,
    NothingToUndo,
    NothingToRedo,
    NothingToReset,
    NothingToReview,
    NoEngine,
    NothingToSolve,
    /// Another tab has removed the game that was asked for.
    NoSuchGame,
    StorageFull,
}

impl Refusal {
    /// The refusal to show for an illegal move. A won board or a vanishing mark is named in
    /// preference to the rules' own cause, since the player can see it.
    pub(super) fn of_move(cause: IllegalMove, square: Square, position: &Position) -> Self {
        let own_cause = match cause {
            IllegalMove::GameOver | IllegalMove::OffBoard => None,
            _ => Self::of_cell(square, position),
        };
        own_cause.unwrap_or(Self::Rules(cause, square, position.variant()))
    }

    fn of_cell(square: Square, position: &Position) -> Option<Self> {
        if let Some(vanishing) = position.vanishing() {
            let is_fading = |&mark: &Mark| vanishing.fading(mark) == Some(square);
            return position.mark_at(square).filter(is_fading).map(Self::Fading);
        }
        let board = square.split().0;
        let ultimate = position.ultimate().filter(|it| it.is_closed(board))?;
        Some(match ultimate.winner_of(board) {
            Some(winner) => Self::WonBoard(board, winner),
            None => Self::Rules(IllegalMove::ClosedBoard, square, position.variant()),
        })
    }
}
