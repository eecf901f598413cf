use super::{Event, Job, LearnAction, Unreadable};
use crate::computer::Analysis;
use crate::library::{Backup, Entry, GameId, Setup, Switch};
use crate::rules::{Mark, Ninth, Square, Variant};

/// Everything that can be asked of the state. Whatever comes from outside travels in here.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// A person's move, by any means.
    Play(Square),
    /// The digit that stands for this place on a number pad.
    PressDigit(Ninth),
    UnpickBoard,
    /// The computer's move, which counts only if its job is still the current one.
    Reply(Job, Square),
    /// The engine's file is slow to arrive, and this job waits for it.
    EngineDelayed(Job),
    /// The engine has failed at this job. Here is what the page's own short search makes of it.
    EngineFailed(Job, Analysis),
    Undo,
    Redo,
    /// Show the position after this many moves.
    GoTo(usize),
    /// One move on or back, in a review or the move list.
    Step(Direction),
    /// Fill in the rest of a game that nobody can win.
    PlayOut,
    /// Let the computer move from the earlier position that is on show.
    PlayOn,

    NewGame,
    PlayAgain,
    TryLadder,
    ChangeSetup(Setup),
    ChooseVariant(Variant),
    Resume(GameId),
    Remove(GameId),
    UndoRemove,
    ResetScore,
    UndoResetScore,
    Restore(Box<Backup>),

    Hint,
    Review(GameId),
    /// Look at the move with this index.
    ReviewMove(usize),
    NextMistake,
    CloseReview,
    TryAgain,
    ShowWhy,
    /// The next move of a line that is running by itself.
    AdvanceWhy,
    CloseWhy,
    /// The answer to a hint's or a review's job.
    Analysed(Job, Analysis),

    Learn(LearnAction),
    Rename(Mark, String),
    SetLinkName(String),
    SetLanguage(Option<String>),
    Set(Switch, bool),

    /// An address's fragment, less its `#`.
    OpenLink(String),
    /// The player has asked for a link to this game.
    Share(GameId),
    /// The player has asked for the link that takes their move to a friend.
    SendMove,
    /// That link, of this game and so many moves, was not sent after all.
    CancelSend(GameId, usize),

    /// Tell of something that happened outside the state, and changes nothing in it.
    Announce(Event),
    Repeat,

    /// What another tab has saved.
    Mirror(Vec<Entry>),
    Storage(StorageReport),
    DismissNotice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StorageReport {
    /// Some of the save could not be read, and this tab had no copy of it.
    Damaged,
    NewerVersion,
    SaveFailed,
    SavingAgain,
    Unreadable(Unreadable),
}

impl Action {
    /// Whether it is part of play, and so depends on no game but the one on the board.
    pub(crate) fn is_within_game(&self) -> bool {
        matches!(
            self,
            Self::Play(_)
                | Self::PressDigit(_)
                | Self::Reply(..)
                | Self::Analysed(..)
                | Self::Undo
                | Self::Redo
                | Self::GoTo(_)
        )
    }
}
