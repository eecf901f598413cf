//! What the scores and the rungs need besides the games.

use noughts::Variant;

use crate::library::{
    DeviceId, GameSummary, LadderRecord, ScoreKey, ScoredResult, Tally, Timestamp,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    /// Each game's rung as it was last picked or restored, in the order of the games.
    pub(crate) ladders: Vec<(Variant, LadderRecord)>,
    pub(crate) resets: Vec<Reset>,
    pub(crate) starting: Vec<StartingScore>,
}

/// Takes every earlier result out of a score. It deletes none, so it can be undone, and it also
/// covers the results that a backup brings later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reset {
    pub(crate) score_key: ScoreKey,
    pub(crate) at: Timestamp,
    pub(crate) is_undone: bool,
}

/// A sum that an earlier version stored, of games that it did not keep. Nothing is added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StartingScore {
    pub(crate) score_key: ScoreKey,
    pub(crate) tally: Tally,
    /// Those games began on this device, and have no higher serial than `last_serial`.
    pub(crate) device: DeviceId,
    pub(crate) last_serial: u64,
}

impl Scores {
    /// A game's result, unless its score has been reset since its last move.
    pub(in crate::library) fn counted_result(&self, game: GameSummary) -> Option<ScoredResult> {
        game.result.filter(|it| self.last_reset(it.score_key) < Some(game.changes.moves))
    }

    pub(in crate::library) fn last_reset(&self, score_key: ScoreKey) -> Option<Timestamp> {
        let resets = self.resets.iter().filter(|it| it.score_key == score_key && !it.is_undone);
        resets.map(|reset| reset.at).max()
    }

    pub(in crate::library) fn ladder(&self, variant: Variant) -> LadderRecord {
        self.ladders.iter().find(|it| it.0 == variant).map_or(LadderRecord::START, |it| it.1)
    }

    pub(crate) fn merge_ladder(&mut self, variant: Variant, ladder: LadderRecord) {
        match self.ladders.binary_search_by_key(&variant, |it| it.0) {
            Ok(index) => self.ladders[index].1 = self.ladders[index].1.merged(ladder),
            Err(index) => self.ladders.insert(index, (variant, ladder)),
        }
    }

    /// Adds a reset. If it is known already, it is undone once either version is.
    pub(in crate::library) fn merge_reset(&mut self, new: Reset) {
        match self.resets.iter_mut().find(|it| (it.score_key, it.at) == (new.score_key, new.at)) {
            Some(known) => known.is_undone |= new.is_undone,
            None => self.resets.push(new),
        }
    }

    /// Takes a game's result out of the sum that covers it, as the game itself now brings it. Says
    /// whether it was there.
    pub(crate) fn take_from_start(&mut self, game: GameSummary) -> bool {
        let Some(ScoredResult { score_key, result }) = game.result else { return false };
        let covers = |it: &&mut StartingScore| {
            (it.score_key, it.device) == (score_key, game.id.device)
                && game.id.serial <= it.last_serial
        };
        self.starting.iter_mut().find(covers).is_some_and(|start| {
            let rest = start.tally.zip(Tally::of(result), u32::saturating_sub);
            std::mem::replace(&mut start.tally, rest) != rest
        })
    }

    /// Merges the Ladders and the resets, and takes the larger of one device's two sums.
    pub(crate) fn merge(&mut self, other: Self) {
        other.ladders.into_iter().for_each(|(variant, it)| self.merge_ladder(variant, it));
        other.resets.into_iter().for_each(|reset| self.merge_reset(reset));
        for theirs in other.starting {
            let key = |it: &StartingScore| (it.device, it.score_key);
            match self.starting.iter_mut().find(|ours| key(ours) == key(&theirs)) {
                Some(ours) => {
                    ours.tally = ours.tally.zip(theirs.tally, u32::max);
                    ours.last_serial = ours.last_serial.max(theirs.last_serial);
                }
                None => self.starting.push(theirs),
            }
        }
    }
}
