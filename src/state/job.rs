//! Work that the reducer cannot do itself, because it takes time or chance.

use noughts::{Analysis, Game};
use noughts_coach::Query;

/// The pause before the computer moves, so that its move is noticed.
pub(crate) const PAUSE_MS: u32 = 400;

/// What a screen wants of the computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JobRequest {
    /// The game whose position at the cursor the query is about.
    pub(crate) game: Game,
    pub(crate) query: Query,
    /// How long to wait before starting.
    pub(crate) pause_ms: u32,
}

impl JobRequest {
    pub(super) fn now(game: Game, query: Query) -> Self {
        Self { game, query, pause_ms: 0 }
    }
}

/// A request with its revision. An answer carries its job back, and is dropped unless that is still
/// the state's job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Job {
    pub(super) revision: u32,
    pub(crate) request: JobRequest,
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    /// Where a move was asked for, only its best move means anything.
    pub(crate) analysis: Analysis,
    /// The engine failed, so this comes from the page's own short search. It may be used for a move
    /// or a hint, if it is called a guess, but never as a proof.
    pub(crate) is_fallback: bool,
}
