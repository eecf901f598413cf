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

/// A sum that an earlier version stored, of games that it did not keep. It never changes.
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

    /// Whether a starting score has the result of a game that is not otherwise known here.
    pub(in crate::library) fn has_summed(&self, game: GameSummary) -> bool {
        let key = game.result.map(|it| (it.score_key, game.id.device));
        let mut sums = self.starting.iter().filter(|it| Some((it.score_key, it.device)) == key);
        sums.any(|it| game.id.serial <= it.last_serial && it.tally.games() > 0)
    }

    /// A reset is undone once either side has undone it, and the larger of one device's sums stays.
    pub(in crate::library) fn merge(&mut self, other: Self) {
        other.ladders.into_iter().for_each(|(variant, it)| self.merge_ladder(variant, it));
        for theirs in other.resets {
            let key = |it: &Reset| (it.score_key, it.at);
            match self.resets.iter_mut().find(|ours| key(ours) == key(&theirs)) {
                Some(ours) => ours.is_undone |= theirs.is_undone,
                None => self.resets.push(theirs),
            }
        }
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
