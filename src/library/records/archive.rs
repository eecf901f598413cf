//! The results of games that are no longer kept.
//!
//! The latest are kept by id, since another device may yet end such a game differently. Older ones
//! are summed for the device on which each began, with the last serial that the sum covers. That
//! lets a merge count no game twice.

use crate::library::{DeviceId, GameId, GameRecord, ScoreKey, ScoredResult, Tally, Timestamp};

const DROPPED_GAMES_KNOWN: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Archive {
    /// The dropped games that are still known by id, oldest first.
    pub(crate) recent: Vec<DroppedGame>,
    pub(crate) devices: Vec<DeviceArchive>,
    /// The state of the import from version 1. It is saved with the imported results, so that
    /// neither is stored without the other.
    pub(crate) import: Option<ImportState>,
}

/// All that a score needs to know of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DroppedGame {
    pub(crate) id: GameId,
    pub(crate) result: Option<ScoredResult>,
    /// When its ending last changed.
    pub(crate) ending: Timestamp,
}

impl From<&GameRecord> for DroppedGame {
    fn from(record: &GameRecord) -> Self {
        Self { id: record.id, result: record.result(), ending: record.changes.ending }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DeviceArchive {
    pub(crate) device: DeviceId,
    /// The sums cover this device's games up to this serial, except those that are still known by
    /// id.
    pub(crate) last_serial: u64,
    pub(crate) tallies: Vec<(ScoreKey, Tally)>,
}

/// What has been taken in from a version 1 save.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ImportState {
    /// The device that its games and scores are filed under.
    pub(crate) device: DeviceId,
    /// The hash of the whole save, when it was last read.
    pub(crate) fingerprint: u32,
    pub(crate) is_damaged: bool,
    /// The lines that were taken in.
    pub(crate) text: String,
    /// The serial that each game in `text` was given.
    pub(crate) serials: Vec<u64>,
    pub(crate) last_serial: u64,
}

impl Archive {
    pub(crate) fn device(&mut self, device: DeviceId) -> &mut DeviceArchive {
        let index = self.devices.iter().position(|it| it.device == device).unwrap_or_else(|| {
            self.devices.push(DeviceArchive { device, ..DeviceArchive::default() });
            self.devices.len() - 1
        });
        &mut self.devices[index]
    }

    pub(crate) fn tally(&self, score_key: ScoreKey) -> Tally {
        let recent =
            self.recent.iter().filter_map(|it| it.result).filter(|it| it.score_key == score_key);
        let older = self.tallies(score_key).map(|(_, tally)| tally);
        recent.map(|it| Tally::of(it.result)).chain(older).fold(Tally::default(), Tally::plus)
    }

    /// Adds a dropped game. If it is known already, the later ending wins, and on a tie the one
    /// whose score was not reset.
    pub(super) fn add_dropped(&mut self, game: DroppedGame) {
        let rank = |it: &DroppedGame| (it.ending, it.result.is_some());
        match self.recent.iter_mut().find(|it| it.id == game.id) {
            Some(known) if rank(known) < rank(&game) => *known = game,
            Some(_) => {}
            None => self.recent.push(game),
        }
    }

    pub(in crate::library) fn take_dropped(&mut self, id: GameId) -> Option<DroppedGame> {
        let index = self.recent.iter().position(|it| it.id == id)?;
        Some(self.recent.remove(index))
    }

    /// Moves the results of the games that were dropped longest ago into the sums.
    pub(in crate::library) fn sum_up_oldest(&mut self) {
        let surplus = self.recent.len().saturating_sub(DROPPED_GAMES_KNOWN);
        for DroppedGame { id, result, .. } in self.recent.drain(..surplus).collect::<Vec<_>>() {
            result.into_iter().for_each(|scored| self.add_game(id, scored));
        }
    }

    pub(super) fn tallies(&self, score_key: ScoreKey) -> impl Iterator<Item = (DeviceId, Tally)> {
        self.devices.iter().flat_map(move |archive| {
            let tallies = archive.tallies.iter().filter(move |(other, _)| *other == score_key);
            tallies.map(|&(_, tally)| (archive.device, tally))
        })
    }

    fn add_game(&mut self, id: GameId, scored: ScoredResult) {
        let archive = self.device(id.device);
        archive.last_serial = archive.last_serial.max(id.serial);
        archive.add(scored.score_key, Tally::of(scored.result));
    }

    /// Takes a game's result out of the sums, as it is now known by id. Says whether it was there.
    pub(in crate::library) fn release_game(&mut self, id: GameId, scored: ScoredResult) -> bool {
        let holds = |archive: &&mut DeviceArchive| {
            archive.device == id.device && id.serial <= archive.last_serial
        };
        self.devices.iter_mut().find(holds).is_some_and(|archive| archive.take(scored))
    }

    /// Adds the other's dropped games, and takes the larger of each device's counts.
    pub(in crate::library) fn merge(&mut self, other: Self) {
        other.recent.into_iter().for_each(|game| self.add_dropped(game));
        for theirs in other.devices {
            let ours = self.device(theirs.device);
            ours.last_serial = ours.last_serial.max(theirs.last_serial);
            for (score_key, their_tally) in theirs.tallies {
                let tally = ours.tally(score_key);
                *tally = tally.zip(their_tally, u32::max);
            }
        }
    }
}

impl DeviceArchive {
    pub(crate) fn add(&mut self, score_key: ScoreKey, more: Tally) {
        let tally = self.tally(score_key);
        *tally = tally.plus(more);
    }

    /// Takes one result out, and says whether there was one.
    pub(crate) fn take(&mut self, ScoredResult { score_key, result }: ScoredResult) -> bool {
        let holds =
            |(other, tally): &&mut (ScoreKey, Tally)| *other == score_key && tally[result] > 0;
        self.tallies.iter_mut().find(holds).map(|(_, tally)| tally[result] -= 1).is_some()
    }

    fn tally(&mut self, score_key: ScoreKey) -> &mut Tally {
        let index =
            self.tallies.iter().position(|(other, _)| *other == score_key).unwrap_or_else(|| {
                self.tallies.push((score_key, Tally::default()));
                self.tallies.len() - 1
            });
        &mut self.tallies[index].1
    }
}
