//! Best moves: the engine's list for the position on show, which deepens for a few seconds.

use noughts::{Analysis, Game, Mark, Outcome, Position, Verdict};
use noughts_coach::Query;

use super::Study;
use crate::state::Answer;
use crate::state::job::JobRequest;

/// How many of the engine's short searches a position gets.
const SLICES: u8 = 30;
/// Only these answers are shown, so that the list seldom changes under a finger.
const SHOWN_SLICES: [u8; 4] = [1, 4, 12, SLICES];

/// What is known of the position on show.
#[derive(Clone, Copy)]
pub(crate) enum BestMovesState<'a> {
    Over,
    Pending,
    /// The engine has failed. The fallback's guess is not listed.
    Failed,
    Deepening(&'a Analysis),
    Settled(&'a Analysis),
}

impl<'a> BestMovesState<'a> {
    pub(crate) fn analysis(self) -> Option<&'a Analysis> {
        match self {
            Self::Over | Self::Pending | Self::Failed => None,
            Self::Deepening(analysis) | Self::Settled(analysis) => Some(analysis),
        }
    }
}

/// The best moves in the last position that the engine has answered about.
#[derive(Clone, Debug, Default)]
pub(super) struct BestMoves {
    position: Option<Position>,
    slices: u8,
    /// `None` if the engine has failed.
    analysis: Option<Analysis>,
}

impl BestMoves {
    pub(super) fn request(&self, game: &Game) -> Option<JobRequest> {
        matches!(self.of(game.position()), BestMovesState::Pending | BestMovesState::Deepening(_))
            .then(|| JobRequest::now(game.clone(), Query::Top))
    }

    pub(super) fn store(&mut self, position: Position, Answer { analysis, is_fallback }: Answer) {
        if self.position.as_ref() != Some(&position) {
            *self = Self { position: Some(position), ..Self::default() };
        }
        let is_proven =
            analysis.verdict.is_proven() && analysis.top.iter().all(|it| it.verdict.is_proven());
        self.slices = if is_proven || is_fallback { SLICES } else { self.slices + 1 };
        if SHOWN_SLICES.contains(&self.slices) {
            self.analysis = (!is_fallback).then_some(analysis);
        }
    }

    fn of(&self, position: &Position) -> BestMovesState<'_> {
        match &self.analysis {
            _ if position.outcome().is_some() => BestMovesState::Over,
            _ if self.position.as_ref() != Some(position) => BestMovesState::Pending,
            None => BestMovesState::Failed,
            Some(analysis) if self.slices < SLICES => BestMovesState::Deepening(analysis),
            Some(analysis) => BestMovesState::Settled(analysis),
        }
    }
}

impl Study {
    pub(crate) fn best_moves_state(&self) -> BestMovesState<'_> {
        self.best.of(self.shown().position())
    }

    /// How the position on show stands for the side to move.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        match self.best_moves_state().analysis() {
            Some(analysis) => Some(analysis.verdict),
            None => Some(match self.shown().position().outcome()? {
                Outcome::Draw => Verdict::Draw,
                Outcome::Win(winner) if winner == self.shown().position().turn() => Verdict::Win(0),
                Outcome::Win(_) => Verdict::Loss(0),
            }),
        }
    }

    /// How much of the bar is X's, in per cent.
    pub(crate) fn share_of_x(&self) -> Option<u8> {
        let share = self.verdict()?.chances();
        Some(if self.shown().position().turn() == Mark::X { share } else { 100 - share })
    }
}
