//! The library as stored text, which `docs/formats.md` describes.
//!
//! `format` reads and writes today's version. `migration` reads the earlier ones.

mod autosave;
pub(crate) mod backup;
mod format;
mod json;
mod keys;
mod migration;
mod reviews;
#[cfg(test)]
mod tests;
mod unreadable;

use nojson::RawJson;

pub(crate) use autosave::{Autosave, Reduce};

use crate::library::{Part, PartValue};
use json::{JsonError, JsonResult, Record, Value};

/// Storage is blocked or full.
#[derive(Debug)]
pub(crate) struct Unavailable;

/// Text under keys: the browser's local storage, or a map in the tests.
pub(crate) trait Storage {
    /// Each key that is wanted, with its text.
    fn entries(&self, is_wanted: fn(&str) -> bool) -> Result<Vec<(String, String)>, Unavailable>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
}

#[derive(Debug, PartialEq, Eq)]
enum ReadError {
    Damaged,
    NewerVersion,
}

impl From<JsonError> for ReadError {
    fn from(_: JsonError) -> Self {
        Self::Damaged
    }
}

/// A stored part, and the version that it is in.
fn read(part: &Part, text: &str) -> Result<(PartValue, u64), ReadError> {
    read_versioned(text, |record, version| Ok((read_part(part, record, version)?, version)))
}

/// Parses a stored record, and gives it to `read` unless its version is unknown.
fn read_versioned<T>(
    text: &str,
    read: impl FnOnce(Record, u64) -> JsonResult<T>,
) -> Result<T, ReadError> {
    let json = RawJson::parse(text).map_err(JsonError::from)?;
    let mut record = Value(json.value()).record()?;
    match record.need("version")?.plain()? {
        ..2 => Err(ReadError::Damaged),
        version @ 2..=format::VERSION => Ok(read(record, version)?),
        _ => Err(ReadError::NewerVersion),
    }
}

fn read_part(part: &Part, record: Record, version: u64) -> JsonResult<PartValue> {
    match version {
        format::VERSION => format::read(part, record),
        _ => migration::read_part(part, record, version),
    }
}
