use super::{Job, Setup, Switch, TypingError};
use crate::computer::Analysis;
use crate::rules::{Mark, Ninth, Square, Variant};

/// Everything that can happen. Whatever comes from the outside world travels in here.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// A person's move, by any means.
    Play(Square),
    /// The digit that stands for this place on a number pad.
    PressDigit(Ninth),
    UnpickBoard,
    Mistype(TypingError),
    /// The computer's move, which counts only if its job is still the current one.
    Reply(Job, Square),

    NewGame,
    Undo,
    Redo,
    /// Show the position after this many moves.
    GoTo(usize),
    /// Let the computer move from the earlier position that is on show.
    PlayOn,

    ChangeSetup(Setup),
    ChooseVariant(Variant),
    /// Take this game off the shelf.
    Resume(usize),

    Hint,
    StartReview,
    /// Look at the move with this index.
    ReviewMove(usize),
    CloseReview,
    TryAgain,
    /// The answer to a hint's or a review's job.
    Analysed(Job, Analysis),

    Rename(Mark, String),
    Set(Switch, bool),
    ResetScore,

    Repeat,
    ReadBoard,

    /// An address's fragment, less its `#`.
    OpenLink(String),
    /// The player has asked for a link to this game.
    Share,
    LinkCopied,
    LinkOffered,
    LinkClosed,

    /// The stored text, at start-up.
    Load(String),
    /// The stored text, after another tab has changed it.
    Mirror(String),
    SaveFailed,
    DismissNotice,
}
