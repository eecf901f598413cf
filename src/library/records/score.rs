//! Results, kept apart for each game and each kind of opponent.

use std::ops::{Index, IndexMut};

use noughts::Variant;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::library::{DeviceId, DroppedGame, GameRecord, Library, ScoreOpponent, Scoring};

/// Identifies one score: a game and an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreKey {
    pub(crate) variant: Variant,
    pub(crate) against: ScoreOpponent,
}

/// An ending as the person sees it, or X when two people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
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
        let mut tally = Self::default();
        tally[result] = 1;
        tally
    }

    pub(crate) fn games(self) -> u64 {
        GameResult::VARIANTS.iter().map(|&result| u64::from(self[result])).sum()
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

impl Index<GameResult> for Tally {
    type Output = u32;

    fn index(&self, result: GameResult) -> &u32 {
        match result {
            GameResult::Win => &self.wins,
            GameResult::Draw => &self.draws,
            GameResult::Loss => &self.losses,
        }
    }
}

impl IndexMut<GameResult> for Tally {
    fn index_mut(&mut self, result: GameResult) -> &mut u32 {
        match result {
            GameResult::Win => &mut self.wins,
            GameResult::Draw => &mut self.draws,
            GameResult::Loss => &mut self.losses,
        }
    }
}

/// What a reset took out of a score, so that it can be put back.
#[derive(Clone, Debug)]
pub(in crate::library) struct ClearedScore {
    pub(in crate::library) score_key: ScoreKey,
    /// Each game that is known by id, and how it was scored.
    games: Vec<(DroppedGame, Scoring)>,
    archived: Vec<(DeviceId, Tally)>,
}

impl Library {
    /// The score that goes with the game in play: a series with a friend, or else all games
    /// against this opponent.
    pub(crate) fn score(&self) -> Tally {
        self.current.series_tally().unwrap_or_else(|| self.tally(self.current.score_key()))
    }

    pub(crate) fn tally(&self, score_key: ScoreKey) -> Tally {
        let results =
            self.current.result().into_iter().chain(self.others.results().iter().copied());
        let kept = results.filter(|it| it.score_key == score_key).map(|it| Tally::of(it.result));
        kept.fold(self.archive.tally(score_key), Tally::plus)
    }

    /// How many of the latest scored games with this key were won in a row.
    pub(crate) fn winning_run(&self, score_key: ScoreKey) -> usize {
        let latest = self.listed().into_iter().filter_map(|record| record.result());
        latest
            .filter(|it| it.score_key == score_key)
            .take_while(|it| it.result == GameResult::Win)
            .count()
    }

    pub(crate) fn reset_score(&mut self, score_key: ScoreKey) {
        if self.tally(score_key).games() == 0 {
            return;
        }
        let kept = self.results(score_key).map(|(record, _)| (record.into(), record.scoring));
        let dropped = self.archive.recent.iter().map(|&game| (game, Scoring::Counts));
        let is_in_score =
            |(game, _): &(DroppedGame, _)| game.result.is_some_and(|it| it.score_key == score_key);
        let games: Vec<_> = kept.chain(dropped.filter(is_in_score)).collect();
        let archived: Vec<_> = self.archive.tallies(score_key).collect();
        for &(DroppedGame { id, .. }, scoring) in &games {
            match self.edit(id) {
                Some(record) => record.scoring = scoring.after_reset(),
                None => {
                    let recent = self.edit_archive().recent.iter_mut();
                    recent.filter(|it| it.id == id).for_each(|it| it.result = None);
                }
            }
        }
        for &(device, _) in &archived {
            self.edit_archive().device(device).tallies.retain(|&(other, _)| other != score_key);
        }
        self.cleared_scores.push(ClearedScore { score_key, games, archived });
    }

    pub(crate) fn can_undo_reset(&self, score_key: ScoreKey) -> bool {
        self.cleared_scores.iter().any(|cleared| cleared.score_key == score_key)
    }

    /// Undoes the last reset of this score, and says whether there was one.
    pub(crate) fn undo_reset(&mut self, score_key: ScoreKey) -> bool {
        let last = self.cleared_scores.iter().rposition(|cleared| cleared.score_key == score_key);
        let Some(cleared) = last.map(|index| self.cleared_scores.remove(index)) else {
            return false;
        };
        self.restore_score(cleared);
        true
    }

    /// Puts back what a reset took out. A game that has been played on since is left as it is.
    fn restore_score(&mut self, cleared: ClearedScore) {
        for (game, scoring) in cleared.games {
            match self.edit(game.id) {
                Some(record) if record.scoring == scoring.after_reset() => record.scoring = scoring,
                Some(_) => {}
                None => self.edit_archive().add_dropped(game),
            }
        }
        for (device, tally) in cleared.archived {
            self.edit_archive().device(device).add(cleared.score_key, tally);
        }
    }

    fn results(&self, score_key: ScoreKey) -> impl Iterator<Item = (&GameRecord, ScoredResult)> {
        let scored = self.records().filter_map(|record| Some((&**record, record.result()?)));
        scored.filter(move |(_, scored)| scored.score_key == score_key)
    }
}
