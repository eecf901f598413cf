//! What one tab is doing.

use std::rc::Rc;

use super::{Coaching, Event, Job, Learning, Why};
use crate::computer::Verdict;
use crate::learn::Book;
use crate::library::{ClearedScore, GameId, Offer};
use crate::rules::{Ninth, Position, Square};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mode {
    /// Grows with every event, even one that is just like the last.
    pub(crate) events: u32,
    pub(crate) event: Event,
    /// Grows each time that the player asks to hear an event again.
    pub(crate) repeats: u32,
    /// The last move on the board was made here and now, and is not just being shown.
    pub(crate) has_just_moved: bool,
    /// Grows whenever a position is left, which tells a late reply from a fresh one. A count of
    /// moves could not: undo repeats counts.
    pub(super) revision: u32,
    /// The position is another tab's work, so the computer's turn is that tab's to play first.
    pub(crate) is_mirroring: bool,
    pub(crate) coaching: Coaching,
    pub(crate) why: Option<Why>,
    pub(crate) offer: Option<Offer>,
    /// What each move leads to, in the last position for which that was wanted.
    pub(super) outcomes: Option<(Position, Vec<(Square, Verdict)>)>,
    pub(crate) learning: Option<Learning>,
    /// The puzzles, once they have been fetched.
    pub(crate) book: Option<Rc<Book>>,
    /// The job that is waiting for the engine's file to arrive.
    pub(super) delayed: Option<Job>,
    /// Ultimate: the board that a digit has chosen for a free move.
    pub(crate) picked_board: Option<Ninth>,
    pub(crate) notice: Option<Notice>,
    pub(crate) unreadable: Unreadable,
    /// What can be undone besides moves, oldest first.
    pub(super) removed_games: Vec<GameId>,
    pub(super) cleared_scores: Vec<ClearedScore>,
}

/// Trouble with storage. It stays in view while play goes on, so it is not an [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Damaged,
    NewerVersion,
    CannotSave,
}

/// Stored text that could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Unreadable {
    #[default]
    None,
    /// It is still in storage.
    Kept,
    /// The keys and texts that were taken out of storage, in case that is undone.
    Discarded(Rc<Vec<(String, String)>>),
}

impl Mode {
    pub(super) fn announce(&mut self, event: Event) {
        self.event = event;
        self.events += 1;
    }

    /// Announces the event that has changed the board or its players, and drops whatever belonged
    /// to the position before.
    pub(super) fn leave_position(&mut self, event: Event) {
        self.revision += 1;
        self.is_mirroring = false;
        self.has_just_moved = event.is_move();
        self.coaching = Coaching::Off;
        self.why = None;
        // The offer of a lesson outlasts an opening move by the computer.
        self.offer.take_if(|offer| *offer == Offer::Ladder);
        self.picked_board = None;
        self.announce(event);
    }
}
