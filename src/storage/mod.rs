//! The library as stored text, which `docs/formats.md` describes.
//!
//! Each version has a module, which reads its text into today's types. Only the latest also writes.

mod autosave;
pub(crate) mod backup;
mod import;
mod json;
mod keys;
mod reviews;
#[cfg(test)]
mod tests;
mod unreadable;
mod v1;
mod v2;
mod v3;

use nojson::RawJson;

pub(crate) use autosave::{Autosave, Reduce};

use crate::library::{Archive, GameRecord, Part, PartValue, Progress, Settings};
use json::{JsonResult, Value};

/// Storage is blocked or full.
#[derive(Debug)]
pub(crate) struct Unavailable;

/// Text under keys: the browser's local storage, or a map in the tests.
pub(crate) trait Storage {
    fn keys(&self) -> Result<Vec<String>, Unavailable>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
}

#[derive(Debug, PartialEq, Eq)]
enum ReadError {
    Damaged,
    NewerVersion,
}

/// The readers of one version's records.
struct Format {
    /// Reads a game. `None` if every field can be read, but the moves are illegal or contradict the
    /// other fields.
    game: fn(Value) -> JsonResult<Option<GameRecord>>,
    archive: fn(Value) -> JsonResult<Archive>,
    settings: fn(Value) -> JsonResult<Settings>,
    progress: fn(Value) -> JsonResult<Progress>,
}

impl Format {
    fn of(version: u64) -> Result<Self, ReadError> {
        match version {
            // Version 1 is one text under a key of its own, which `import` takes in.
            ..v2::VERSION => Err(ReadError::Damaged),
            v2::VERSION => Ok(v2::FORMAT),
            v3::VERSION => Ok(v3::FORMAT),
            _ => Err(ReadError::NewerVersion),
        }
    }

    fn read(&self, part: Part, record: Value) -> JsonResult<PartValue> {
        Ok(match part {
            Part::Game(id) => {
                let game = (self.game)(record)?.filter(|it| it.id == id);
                PartValue::Game(game.ok_or(record.error())?.into())
            }
            Part::Archive => PartValue::Archive((self.archive)(record)?),
            Part::Settings => PartValue::Settings((self.settings)(record)?),
            Part::Progress => PartValue::Progress((self.progress)(record)?),
            Part::Current => PartValue::Current {
                device: record.get("device")?.plain()?,
                game: record.get("game")?.parse_string()?,
            },
        })
    }
}

/// A stored record, and the version that it is in.
fn read(part: Part, text: &str) -> Result<(PartValue, u64), ReadError> {
    let json = RawJson::parse(text).map_err(|_| ReadError::Damaged)?;
    let record = Value(json.value());
    let version = record.get("version").and_then(Value::plain).map_err(|_| ReadError::Damaged)?;
    let value = Format::of(version)?.read(part, record).map_err(|_| ReadError::Damaged)?;
    Ok((value, version))
}
