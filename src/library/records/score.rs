//! Results, kept apart for each game and each kind of opponent.

use noughts::Variant;
use strum::{EnumString, IntoStaticStr};

use crate::library::{GameRecord, Library, Reset, ScoreOpponent};

/// Identifies one score: a game and an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreKey {
    pub(crate) variant: Variant,
    pub(crate) against: ScoreOpponent,
}

/// An ending as the person sees it, or X when two people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GameResult {
    Win,
    Draw,
    Loss,
}

/// A result, and the score that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoredResult {
    pub(crate) score_key: ScoreKey,
    pub(crate) result: GameResult,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

impl Tally {
    pub(crate) fn of(result: GameResult) -> Self {
        let count = |wanted| u32::from(result == wanted);
        let [wins, draws, losses] =
            [GameResult::Win, GameResult::Draw, GameResult::Loss].map(count);
        Self { wins, draws, losses }
    }

    pub(crate) fn games(self) -> u64 {
        u64::from(self.wins) + u64::from(self.draws) + u64::from(self.losses)
    }

    /// Applies `combine` to the wins of both, then to the draws and to the losses.
    pub(crate) fn zip(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            wins: combine(self.wins, other.wins),
            draws: combine(self.draws, other.draws),
            losses: combine(self.losses, other.losses),
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        self.zip(other, u32::saturating_add)
    }
}

impl Library {
    /// The score that goes with the game in play: a series with a friend, or else all games
    /// against this opponent.
    pub(crate) fn score(&self) -> Tally {
        self.current.series_tally().unwrap_or_else(|| self.tally(self.current.score_key()))
    }

    pub(crate) fn tally(&self, score_key: ScoreKey) -> Tally {
        let past = self.past.totals().tallies.iter().find(|it| it.0 == score_key);
        let in_play = self.counted_result(&self.current).filter(|it| it.score_key == score_key);
        let in_play = in_play.map(|it| Tally::of(it.result)).unwrap_or_default();
        past.map_or(in_play, |it| it.1.plus(in_play))
    }

    /// What a game adds to its score as that stands.
    pub(crate) fn counted_result(&self, record: &GameRecord) -> Option<ScoredResult> {
        self.past.scores.counted_result(record.summary())
    }

    /// How many of the latest scored games with this key were won in a row.
    pub(crate) fn winning_run(&self, score_key: ScoreKey) -> usize {
        let results = self.records().filter_map(|record| {
            let scored = self.counted_result(record).filter(|it| it.score_key == score_key)?;
            Some((record.changes.moves, scored.result))
        });
        let results: Vec<_> = results.collect();
        let last_miss = results.iter().filter(|it| it.1 != GameResult::Win).map(|it| it.0).max();
        results.iter().filter(|it| Some(it.0) > last_miss).count()
    }

    pub(crate) fn reset_score(&mut self, score_key: ScoreKey) {
        let reset = Reset { score_key, at: self.tick(), is_undone: false };
        self.edit_scores().resets.push(reset);
    }

    pub(crate) fn can_undo_reset(&self, score_key: ScoreKey) -> bool {
        self.past.scores.last_reset(score_key).is_some()
    }

    pub(crate) fn undo_reset(&mut self, score_key: ScoreKey) {
        let last = self.past.scores.last_reset(score_key);
        for reset in &mut self.edit_scores().resets {
            reset.is_undone |= (reset.score_key, Some(reset.at)) == (score_key, last);
        }
    }
}
