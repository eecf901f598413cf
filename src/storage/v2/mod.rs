//! Version 2: one JSON record for each part of the library.

mod archive;
mod game;
mod progress;
mod settings;

use std::fmt::Display;
use std::str::FromStr;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) use archive::StoredArchive;
pub(super) use game::StoredGame;
pub(super) use progress::StoredProgress;
pub(super) use settings::StoredSettings;

use crate::library::{DeviceId, Entry, GameId, Library, Part};

pub(super) const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct StoredCurrent {
    version: u64,
    device: DeviceId,
    game: Printed<GameId>,
}

pub(super) fn read(part: Part, text: &str) -> Option<Entry> {
    Some(match part {
        Part::Game(id) => {
            Entry::Game(parse::<StoredGame>(text)?.into_record().filter(|it| it.id == id)?.into())
        }
        Part::Archive => Entry::Archive(parse::<StoredArchive>(text)?.into()),
        Part::Settings => Entry::Settings(parse::<StoredSettings>(text)?.to_settings()),
        Part::Progress => Entry::Progress(parse::<StoredProgress>(text)?.into()),
        Part::Current => {
            let current: StoredCurrent = parse(text)?;
            Entry::Current { device: current.device, game: current.game.0 }
        }
    })
}

/// The text that replaces `previous`, or `None` for a game that is no longer kept.
pub(super) fn write(part: Part, library: &Library, previous: Option<&str>) -> Option<String> {
    Some(match part {
        Part::Game(id) => to_json(&StoredGame::from(&**library.get(id)?)),
        Part::Archive => to_json(&StoredArchive::from(library.archive())),
        Part::Settings => {
            to_json(&StoredSettings::new(library.settings(), previous.and_then(parse)))
        }
        Part::Progress => to_json(&StoredProgress::from(library.progress())),
        Part::Current => to_json(&StoredCurrent {
            version: VERSION,
            device: library.device(),
            game: Printed(library.current().id),
        }),
    })
}

fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

pub(super) fn to_json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("every key is a string")
}

/// An enum's value, in the spelling that links use too.
#[derive(Clone, Copy)]
struct Word<T>(T);

impl<T: Copy + Into<&'static str>> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.into())
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map(Self)
            .map_err(|_| D::Error::custom("unknown word"))
    }
}

/// A value as it prints, such as an id.
#[derive(Clone, Copy)]
pub(super) struct Printed<T>(pub(super) T);

impl<T: Display> Serialize for Printed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Printed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Word::deserialize(deserializer).map(|Word(value)| Self(value))
    }
}
