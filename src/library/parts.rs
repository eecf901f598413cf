//! The library in pieces. Each is saved by itself, so that a move writes little and tabs do not
//! overwrite each other.

use std::mem;
use std::rc::Rc;

use crate::library::{
    Attempt, DeviceId, GameId, GameRecord, GameSummary, Library, Scores, Settings, Task,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Game(GameId),
    Attempt(Task),
    Scores,
    Settings,
    /// Which game is in play.
    Current,
}

/// What a [`Part`] holds. Of a `Removed` game a summary is left, and of a `Deleted` one nothing.
#[derive(Clone, Debug)]
pub(crate) enum PartValue {
    Game(Rc<GameRecord>),
    Removed(GameSummary),
    Deleted(GameId),
    Attempt(Rc<Attempt>),
    Scores(Scores),
    Settings(Settings),
    Current { device: DeviceId, game: GameId },
}

impl PartValue {
    pub(crate) fn part(&self) -> Part {
        match self {
            Self::Game(record) => Part::Game(record.id),
            Self::Removed(GameSummary { id, .. }) | Self::Deleted(id) => Part::Game(*id),
            Self::Attempt(attempt) => Part::Attempt(attempt.task.clone()),
            Self::Scores(_) => Part::Scores,
            Self::Settings(_) => Part::Settings,
            Self::Current { .. } => Part::Current,
        }
    }
}

impl Library {
    /// What a part holds, if it exists.
    pub(crate) fn value(&self, part: &Part) -> Option<PartValue> {
        Some(match part {
            Part::Game(id) => match self.get(*id) {
                Some(record) => PartValue::Game(Rc::clone(record)),
                None => PartValue::Removed(*self.past.removed.get(id)?),
            },
            Part::Attempt(task) => PartValue::Attempt(self.learning.attempt(task)?.clone().into()),
            Part::Scores => PartValue::Scores(self.past.scores.clone()),
            Part::Settings => PartValue::Settings(self.settings.clone()),
            Part::Current => PartValue::Current { device: self.device, game: self.current.id },
        })
    }

    /// The listed games, what is left of the removed ones, and the attempts in Learn.
    pub(crate) fn contents(&self) -> Vec<PartValue> {
        let games = self.listed().into_iter().map(PartValue::Game);
        let removed = self.past.removed.values().copied().map(PartValue::Removed);
        let attempts = self.learning.attempts().iter().cloned().map(PartValue::Attempt);
        games.chain(removed).chain(attempts).collect()
    }

    /// Takes in parts that were read from storage, and so need no saving.
    pub(crate) fn load(&mut self, values: Vec<PartValue>) {
        // A game must be here before it is brought into play, and out of play before it goes.
        let (mut current, mut gone) = (None, Vec::new());
        for value in values {
            match value {
                PartValue::Current { .. } => current = Some(value),
                PartValue::Removed(_) | PartValue::Deleted(_) => gone.push(value),
                value => self.put(value),
            }
        }
        current.into_iter().chain(gone).for_each(|value| self.put(value));
    }

    /// Replaces a part, and marks it to be saved.
    pub(super) fn store(&mut self, value: PartValue) {
        self.edits.push(value.part());
        self.put(value);
    }

    fn put(&mut self, value: PartValue) {
        match value {
            PartValue::Game(record) => {
                self.catch_up(record.touched.max(record.changes.moves).max(record.id.serial));
                if record.id == self.current.id {
                    self.current = record;
                } else {
                    let past = self.past_mut();
                    past.removed.remove(&record.id);
                    past.games.insert(record.id, record);
                }
            }
            // The game in play stays until another takes its place.
            PartValue::Removed(game) if game.id == self.current.id => {}
            PartValue::Removed(game) => {
                self.catch_up(game.changes.moves);
                let past = self.past_mut();
                past.games.remove(&game.id);
                past.removed.insert(game.id, game);
            }
            PartValue::Deleted(id) => {
                let past = self.past_mut();
                past.games.remove(&id);
                past.removed.remove(&id);
            }
            PartValue::Attempt(attempt) => Rc::make_mut(&mut self.learning).put(attempt),
            PartValue::Scores(scores) => {
                scores.resets.iter().for_each(|reset| self.catch_up(reset.at));
                self.past_mut().scores = scores;
            }
            PartValue::Settings(settings) => self.settings = settings,
            PartValue::Current { device, game } => {
                self.device = device;
                if let Some(record) = self.past_mut().games.remove(&game) {
                    let left = mem::replace(&mut self.current, record);
                    self.past_mut().games.insert(left.id, left);
                }
            }
        }
    }
}
