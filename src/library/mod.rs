//! What outlives the tab: every game, the scores, the settings and the progress in Learn.
//!
//! A score is never stored as such. It is counted from the games, so a move, even a winning one,
//! changes only its own game.
//!
//! The methods of [`Library`] are about its records. [`friends`], [`merging`] and [`progress`] are
//! functions over it.

pub(crate) mod friends;
pub(crate) mod merging;
mod parts;
pub(crate) mod progress;
mod records;
mod settings;

use std::cmp::Reverse;
use std::mem;
use std::rc::Rc;

use noughts::{Game, Mark, Variant};

pub(crate) use friends::{
    FriendGame, FriendStatus, LinkCounts, Live, LiveStage, RelatedGames, Seat,
};
pub(crate) use merging::{BackupError, ChangeTimes, Restored};
pub(crate) use parts::{Part, PartValue};
pub(crate) use progress::ladder::{self, LadderEffect, LadderRecord, OffLadder};
pub(crate) use progress::{Attempt, Bookmark, FirstTry, Learning, Task, TaskResult};
pub(crate) use records::id::{DeviceId, GameId, Timestamp};
pub(crate) use records::record::{GameRecord, GameStatus, Origin, Parent};
pub(crate) use records::removing::GameSummary;
pub(crate) use records::score::{GameResult, ScoreKey, ScoredResult, Tally};
pub(crate) use records::scores::{Reset, Scores, StartingScore};
pub(crate) use records::scoring::{Scoring, Unscored};
pub(crate) use records::setup::{
    Opponent, OpponentKind, OpponentStrength, ScoreOpponent, Setup, Starter,
};
pub(crate) use settings::{
    Offer, Setting, SettingChange, SettingValue, Settings, Switch, Theme, clean_name,
};

use records::past::Past;

/// The clock ignores stored times beyond this, which could push it past what can be stored.
const FAR_FUTURE: Timestamp = 1 << 50;

#[derive(Clone, Debug)]
pub(crate) struct Library {
    device: DeviceId,
    current: Rc<GameRecord>,
    past: Rc<Past>,
    settings: Settings,
    learning: Rc<Learning>,
    /// The device's clock. `latest` is a logical clock, which never repeats or goes back even when
    /// this does.
    now: Timestamp,
    latest: Timestamp,
    /// The parts to save. Every method that edits a part adds it here.
    edits: Vec<Part>,
    /// The games that this tab has removed, oldest first, for Undo. They are not stored.
    trash: Vec<Rc<GameRecord>>,
}

impl Library {
    /// A first visit: an empty Classic board for two.
    pub(crate) fn new(device: DeviceId, now: Timestamp) -> Self {
        let id = GameId { device, serial: now };
        let game = Game::new(Variant::Classic, Mark::X);
        Self {
            device,
            current: Rc::new(GameRecord::new(id, game, Setup::default().local(), now)),
            past: Rc::default(),
            settings: Settings::default(),
            learning: Rc::default(),
            now,
            latest: now,
            edits: Vec::new(),
            trash: Vec::new(),
        }
    }

    pub(crate) fn device(&self) -> DeviceId {
        self.device
    }

    pub(crate) fn current(&self) -> &GameRecord {
        &self.current
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn learning(&self) -> &Learning {
        &self.learning
    }

    pub(crate) fn get(&self, id: GameId) -> Option<&Rc<GameRecord>> {
        if self.current.id == id { Some(&self.current) } else { self.past.games.get(&id) }
    }

    /// Every game, a still empty one included.
    pub(crate) fn records(&self) -> impl Iterator<Item = &Rc<GameRecord>> {
        [&self.current].into_iter().chain(self.past.games.values())
    }

    /// My games, newest first, but those with a friend who is waiting before the rest.
    pub(crate) fn listed(&self) -> Vec<Rc<GameRecord>> {
        let games = self.records().filter(|it| it.has_begun()).cloned().collect();
        let (waiting, rest): (Vec<_>, Vec<_>) = newest_first(games, |it| it.date)
            .into_iter()
            .partition(|it| it.friend_status() == Some(FriendStatus::YourMove));
        [waiting, rest].concat()
    }

    /// The unfinished game that was most recently in play, among the others that are `wanted`.
    pub(crate) fn last_paused(&self, wanted: impl Fn(&GameRecord) -> bool) -> Option<GameId> {
        let paused = self.past.games.values().filter(|it| it.status == GameStatus::InProgress);
        paused.filter(|it| it.has_begun() && wanted(it)).max_by_key(|it| it.touched).map(|it| it.id)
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
        let id = GameId { device: self.device, serial: self.tick() };
        GameRecord::new(id, game, players, self.now)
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
        let (ending, moves) = (self.current.ending(), self.current.game.moves().len());
        // An ending that was taken back before a reset is a new one when Redo reaches it.
        let last_reset = self.past.scores.last_reset(self.current.score_key());
        let is_new = ending.is_none() && last_reset > Some(self.current.changes.ending);
        let record = self.edit_current();
        let done = edit(record);
        if record.game.moves().len() != moves || (is_new && record.ending().is_some()) {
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
        if self.current.id == id {
            return Some(Rc::make_mut(&mut self.current));
        }
        self.past_mut().games.get_mut(&id).map(Rc::make_mut)
    }

    pub(crate) fn edit_settings(&mut self) -> &mut Settings {
        self.edits.push(Part::Settings);
        &mut self.settings
    }

    pub(crate) fn change_setting(&mut self, change: SettingChange) {
        let now = self.now;
        self.edit_settings().change(change, now);
    }

    /// Edits the attempt at `task`, which is created if there is none.
    pub(crate) fn edit_attempt(&mut self, task: Task, edit: impl FnOnce(&mut Attempt)) {
        let mut attempt = self.learning.attempt(&task).cloned().unwrap_or(Attempt::new(task));
        edit(&mut attempt);
        self.store(PartValue::Attempt(attempt.into()));
    }

    /// Adds a game, or replaces the one with its id.
    pub(crate) fn insert(&mut self, record: GameRecord) {
        self.store(PartValue::Game(record.into()));
    }

    /// Brings a game into play. The last one is put aside, or deleted if nobody moved in it.
    pub(crate) fn open(&mut self, id: GameId) {
        if self.past.games.contains_key(&id) {
            self.edit_current().pause();
            let left = Rc::clone(&self.current);
            self.store(PartValue::Current { device: self.device, game: id });
            self.edit_current();
            if !left.has_begun() {
                self.forget(left.id);
            }
        }
    }

    /// Deletes a game that is not in play, and leaves nothing of it.
    fn forget(&mut self, id: GameId) {
        self.store(PartValue::Deleted(id));
    }

    fn tick(&mut self) -> Timestamp {
        self.latest = self.now.max(self.latest + 1);
        self.latest
    }

    /// Keeps the logical clock ahead of a time that may come from another device.
    fn catch_up(&mut self, time: Timestamp) {
        self.latest = self.latest.max(time.min(FAR_FUTURE));
    }
}

fn newest_first(
    mut records: Vec<Rc<GameRecord>>,
    time: fn(&GameRecord) -> Timestamp,
) -> Vec<Rc<GameRecord>> {
    records.sort_unstable_by_key(|record| Reverse((time(record), record.id)));
    records
}
