//! Backing up, and merging a backup in. A merge loses nothing, and a second one adds nothing.

use std::rc::Rc;

use super::{
    Archive, DeviceId, GameId, GameRecord, Library, Opponent, Progress, Scoring, Settings, Unscored,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backup {
    pub(crate) device: DeviceId,
    pub(crate) current: GameId,
    pub(crate) games: Vec<GameRecord>,
    pub(crate) archive: Archive,
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
}

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    Empty,
    NotABackup,
    CutShort,
    NewerVersion,
    DamagedAtLine(usize),
    /// Counted from 1.
    DamagedGame(usize),
}

/// What a merge did to My games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    /// Games that are new, or further on.
    pub(crate) gained: usize,
    /// Games from either side that are too old to be kept.
    pub(crate) dropped: usize,
}

impl Library {
    pub(crate) fn back_up(&self) -> Backup {
        let archive = Archive { devices: self.archive.devices.clone(), import: None };
        // Removed games go too, so that their results keep their ids.
        let removed = self.records().filter(|record| record.is_removed).cloned();
        let games = self.listed().into_iter().chain(removed).map(Rc::unwrap_or_clone).collect();
        let (device, current, settings) = (self.device, self.current.id, self.settings.clone());
        Backup { device, current, games, archive, settings, progress: self.progress().clone() }
    }

    pub(crate) fn merge(&mut self, backup: Backup) -> Merged {
        let Backup { device, current, games, mut archive, settings, progress } = backup;

        // The backup may bring those results back by itself.
        self.cleared_scores.clear();

        // A game that only one side keeps may be in the other's archive, and must not count twice.
        for record in self.records().filter(|ours| games.iter().all(|theirs| theirs.id != ours.id))
        {
            if let Some(scored) = record.result() {
                archive.release_game(record.id, scored);
            }
        }
        for record in &games {
            if let (None, Some(scored)) = (self.get(record.id), record.result()) {
                self.edit_archive().release_game(record.id, scored);
            }
        }
        self.edit_archive().merge(archive);

        self.edit_settings().merge(settings);
        self.edit_progress().merge(progress);

        let is_from_here = device == self.device;
        // New games first, since the other device may have made the copy that a fork calls for.
        let (known, new): (Vec<_>, Vec<_>) =
            games.into_iter().partition(|it| self.get(it.id).is_some());
        let gained: Vec<_> = new
            .into_iter()
            .chain(known)
            .filter_map(|it| self.merge_game(it, is_from_here))
            .collect();
        let listed = self.listed().len();
        // Whoever has chosen an opponent here keeps it.
        let is_idle =
            !self.current.has_begun() && self.current.players.opponent == Opponent::Person;
        if is_idle && gained.contains(&current) {
            self.open(current);
        }
        self.move_empty_game_to_own_rung();
        self.drop_surplus();
        let gained = gained.into_iter().filter(|&id| self.get(id).is_some()).count();
        Merged { gained, dropped: listed - self.listed().len() }
    }

    /// Returns the game that the list has gained by it, if any.
    fn merge_game(&mut self, theirs: GameRecord, is_from_here: bool) -> Option<GameId> {
        let id = theirs.id;
        let Some(ours) = self.get(id).map(|record| GameRecord::clone(record)) else {
            let is_gain = !theirs.is_removed;
            self.insert(theirs);
            return is_gain.then_some(id);
        };
        let (newer, older) =
            if theirs.touched > ours.touched { (&theirs, &ours) } else { (&ours, &theirs) };
        let includes = |a: &GameRecord, b: &GameRecord| a.game.moves().starts_with(b.game.moves());
        // Moves that only this device's own backup has were taken back on purpose.
        let (kept, fork) = if is_from_here || includes(newer, older) {
            (newer, None)
        } else if includes(older, newer) {
            (older, None)
        } else if older.result().is_some() && newer.result().is_none() {
            (older, Some(newer))
        } else {
            (newer, Some(older))
        };

        let mut merged =
            GameRecord { is_removed: ours.is_removed && theirs.is_removed, ..kept.clone() };
        if merged.scoring == Scoring::Reset && ours.game.moves() == theirs.game.moves() {
            merged.scoring =
                if ours.scoring == Scoring::Reset { theirs.scoring } else { ours.scoring };
        }
        let is_gain =
            !merged.is_removed && (ours.is_removed || merged.game.moves() != ours.game.moves());
        if merged != ours {
            self.insert(merged);
        }
        let copy = fork.and_then(|fork| self.keep_fork(fork));
        is_gain.then_some(id).or(copy)
    }

    /// Two devices have played one game on in different ways. The other way stays, unscored.
    fn keep_fork(&mut self, fork: &GameRecord) -> Option<GameId> {
        let is_copy = |record: &GameRecord| {
            (record.date, record.game.moves()) == (fork.date, fork.game.moves())
        };
        if self.records().any(|record| is_copy(record)) {
            return None;
        }
        let id = GameId { device: self.device, serial: self.tick() };
        // A friend's next link may go on with either way, and scores are kept by the series.
        let unscored =
            if fork.friend().is_some() { fork.scoring.reason() } else { Some(Unscored::Practice) };
        self.insert(GameRecord {
            id,
            scoring: unscored.map_or(Scoring::Counts, Scoring::Unscored),
            is_removed: false,
            ..fork.clone()
        });
        Some(id)
    }
}
