//! What outlives the tab: every game, the scores and the settings.
//!
//! A score is never stored as such. It is the results of the games that are kept, plus an archive
//! of the results of those that are not. So a move, even a winning one, changes only its own game.
//!
//! The methods of [`Library`] are about its records. [`friends`], [`merging`] and [`progress`] are
//! functions over it.

pub(crate) mod friends;
pub(crate) mod merging;
pub(crate) mod progress;
mod records;
mod settings;

use std::cmp::Reverse;
use std::mem;
use std::rc::Rc;

use noughts::{Game, Mark, Variant};

pub(crate) use friends::{FriendGame, FriendStatus, LinkCounts, RelatedGames, Seat};
pub(crate) use merging::{Backup, BackupError, ChangeTimes, Merged};
pub(crate) use progress::ladder::{self, LadderEffect, LadderRecord, OffLadder};
pub(crate) use progress::{
    Attempt, Bookmark, FirstTry, Learning, Offer, Progress, Task, TaskResult,
};
pub(crate) use records::archive::{Archive, DeviceArchive, DroppedGame, ImportState};
pub(crate) use records::id::{DeviceId, GameId, Timestamp};
pub(crate) use records::keeping::PAST_GAMES_KEPT;
pub(crate) use records::record::{GameRecord, GameStatus, Origin, Parent};
pub(crate) use records::score::{GameResult, ScoreKey, ScoredResult, Tally};
pub(crate) use records::scoring::{Scoring, Unscored};
pub(crate) use records::setup::{
    Opponent, OpponentKind, OpponentStrength, ScoreOpponent, Setup, Starter,
};
pub(crate) use settings::{
    Setting, SettingChange, SettingValue, Settings, Switch, Theme, clean_name,
};

use records::other_games::OtherGames;
use records::score::ClearedScore;

/// The clock ignores stored times beyond this, which could push it past what can be stored.
const FAR_FUTURE: Timestamp = 1 << 50;

/// A piece of the library that is saved by itself, so that tabs do not overwrite each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Game(GameId),
    Archive,
    Settings,
    Progress,
    /// Which game is in play.
    Current,
}

/// What a [`Part`] holds.
#[derive(Clone, Debug)]
pub(crate) enum PartValue {
    Game(Box<GameRecord>),
    GameDropped(GameId),
    Archive(Archive),
    Settings(Settings),
    Progress(Progress),
    Current { device: DeviceId, game: GameId },
}

#[derive(Clone, Debug)]
pub(crate) struct Library {
    device: DeviceId,
    current: Rc<GameRecord>,
    others: OtherGames,
    archive: Rc<Archive>,
    settings: Settings,
    progress: Rc<Progress>,
    /// The device's clock. `latest` is a logical clock, which never repeats or goes back even when
    /// this does.
    now: Timestamp,
    latest: Timestamp,
    /// The parts to save. Every method that edits a part adds it here.
    edits: Vec<Part>,
    /// What this tab has reset, oldest first, so that it can be undone. It is not stored.
    cleared_scores: Vec<ClearedScore>,
}

impl Library {
    /// A first visit: an empty Classic board for two.
    pub(crate) fn new(device: DeviceId, now: Timestamp) -> Self {
        let id = GameId { device, serial: now };
        let game = Game::new(Variant::Classic, Mark::X);
        Self {
            device,
            current: Rc::new(GameRecord::new(id, game, Setup::default().local(), now)),
            others: OtherGames::default(),
            archive: Rc::default(),
            settings: Settings::default(),
            progress: Rc::default(),
            now,
            latest: now,
            edits: Vec::new(),
            cleared_scores: Vec::new(),
        }
    }

    pub(crate) fn device(&self) -> DeviceId {
        self.device
    }

    pub(crate) fn current(&self) -> &GameRecord {
        &self.current
    }

    pub(crate) fn archive(&self) -> &Archive {
        &self.archive
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn get(&self, id: GameId) -> Option<&Rc<GameRecord>> {
        self.records().find(|record| record.id == id)
    }

    /// Every game, removed ones and a still empty one included.
    pub(crate) fn records(&self) -> impl Iterator<Item = &Rc<GameRecord>> {
        [&self.current].into_iter().chain(self.others.iter())
    }

    /// My games, newest first, but those with a friend who is waiting before the rest.
    pub(crate) fn listed(&self) -> Vec<Rc<GameRecord>> {
        let games = self.records().filter(|it| it.is_listed()).cloned().collect();
        let (waiting, rest): (Vec<_>, Vec<_>) = newest_first(games, |it| it.date)
            .into_iter()
            .partition(|it| it.friend_status() == Some(FriendStatus::YourMove));
        [waiting, rest].concat()
    }

    /// The unfinished games that are not in play.
    pub(crate) fn paused_games(&self) -> impl Iterator<Item = &Rc<GameRecord>> {
        self.others.iter().filter(|it| it.status == GameStatus::InProgress && it.is_listed())
    }

    /// The paused game that was most recently in play, among those that are `wanted`.
    pub(crate) fn last_paused(&self, wanted: impl Fn(&GameRecord) -> bool) -> Option<GameId> {
        let candidates = self.paused_games().filter(|record| wanted(record));
        candidates.max_by_key(|record| record.touched).map(|record| record.id)
    }

    /// The parts that have been edited since this was last called.
    pub(crate) fn take_edits(&mut self) -> Vec<Part> {
        mem::take(&mut self.edits)
    }

    pub(crate) fn set_time(&mut self, now: Timestamp) {
        self.now = now;
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.now
    }

    /// A game that is not in the library yet, with a fresh id.
    pub(crate) fn new_record(&mut self, game: Game, players: Setup<Opponent>) -> GameRecord {
        GameRecord::new(
            GameId { device: self.device, serial: self.tick() },
            game,
            players,
            self.now,
        )
    }

    pub(crate) fn edit_current(&mut self) -> &mut GameRecord {
        self.edits.push(Part::Game(self.current.id));
        let touched = self.tick();
        let record = Rc::make_mut(&mut self.current);
        record.touched = touched;
        record
    }

    /// Edits the marks of the game in play. Every move and Undo goes through here, so that the
    /// Ladder follows the game's ending.
    pub(crate) fn edit_board<T>(&mut self, edit: impl FnOnce(&mut GameRecord) -> T) -> T {
        let (ending, moves) = (self.current.ending(), self.current.game.moves().to_vec());
        let record = self.edit_current();
        let done = edit(record);
        if record.game.moves() != moves {
            record.changes.moves = record.touched;
        }
        if record.ending() != ending {
            record.changes.ending = record.touched;
            ladder::follow_ending(self);
        }
        done
    }

    pub(crate) fn edit(&mut self, id: GameId) -> Option<&mut GameRecord> {
        self.edits.extend(self.get(id).map(|_| Part::Game(id)));
        self.get_mut(id).map(Rc::make_mut)
    }

    pub(crate) fn edit_settings(&mut self) -> &mut Settings {
        self.edits.push(Part::Settings);
        &mut self.settings
    }

    pub(crate) fn change_setting(&mut self, change: SettingChange) {
        let now = self.now;
        self.edit_settings().change(change, now);
    }

    pub(crate) fn edit_progress(&mut self) -> &mut Progress {
        self.edits.push(Part::Progress);
        Rc::make_mut(&mut self.progress)
    }

    pub(crate) fn learning(&self) -> &Learning {
        &self.progress().learning
    }

    pub(crate) fn edit_learning(&mut self) -> &mut Learning {
        &mut self.edit_progress().learning
    }

    pub(crate) fn edit_archive(&mut self) -> &mut Archive {
        self.edits.push(Part::Archive);
        Rc::make_mut(&mut self.archive)
    }

    /// Adds a game, or replaces the one with its id.
    pub(crate) fn insert(&mut self, record: GameRecord) {
        self.edits.push(Part::Game(record.id));
        self.put(record);
    }

    /// Brings a game into play, and puts aside the one that was.
    pub(crate) fn open(&mut self, id: GameId) {
        if self.others.iter().any(|record| record.id == id) {
            self.edit_current().pause();
            self.point_at(id);
            self.edit_current();
            self.edits.push(Part::Current);
            self.drop_surplus();
        }
    }

    /// Loads parts that were read from storage, without marking them as edited.
    pub(crate) fn load(&mut self, values: Vec<PartValue>) {
        let (mut current, mut dropped) = (None, Vec::new());
        for value in values {
            match value {
                PartValue::Game(record) => self.put(*record),
                PartValue::GameDropped(id) => dropped.push(id),
                PartValue::Archive(archive) => {
                    // The other tab may have restored results that a reset here took out, so that
                    // reset can no longer be undone.
                    self.cleared_scores.retain(|it| {
                        archive.tally(it.score_key).games()
                            <= self.archive.tally(it.score_key).games()
                    });
                    self.archive = Rc::new(archive);
                }
                PartValue::Settings(settings) => self.settings = settings,
                PartValue::Progress(progress) => self.progress = Rc::new(progress),
                PartValue::Current { device, game } => {
                    (self.device, current) = (device, Some(game))
                }
            }
        }
        if let Some(id) = current {
            self.point_at(id);
        }
        self.others.edit().retain(|record| !dropped.contains(&record.id));
    }

    /// Deletes a game that is not in play, with no archive entry, because another game replaces it.
    fn forget(&mut self, id: GameId) {
        self.edits.push(Part::Game(id));
        self.others.edit().retain(|record| record.id != id);
    }

    fn tick(&mut self) -> Timestamp {
        self.latest = self.now.max(self.latest + 1);
        self.latest
    }

    fn put(&mut self, record: GameRecord) {
        self.latest = self.latest.max(record.touched.max(record.id.serial).min(FAR_FUTURE));
        match self.get_mut(record.id) {
            Some(held) => *held = Rc::new(record),
            None => self.others.edit().push(Rc::new(record)),
        }
    }

    fn get_mut(&mut self, id: GameId) -> Option<&mut Rc<GameRecord>> {
        if self.current.id == id {
            return Some(&mut self.current);
        }
        self.others.edit().iter_mut().find(|record| record.id == id)
    }

    fn point_at(&mut self, id: GameId) {
        if let Some(record) = self.others.edit().iter_mut().find(|record| record.id == id) {
            mem::swap(&mut self.current, record);
        }
    }
}

fn newest_first(
    mut records: Vec<Rc<GameRecord>>,
    time: fn(&GameRecord) -> Timestamp,
) -> Vec<Rc<GameRecord>> {
    records.sort_unstable_by_key(|record| Reverse((time(record), record.id)));
    records
}
