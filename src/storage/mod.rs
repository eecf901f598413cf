//! The library as stored text, which `docs/formats.md` describes.
//!
//! Each version has a module, which reads its text into today's types. Only the latest also writes.

mod autosave;
pub(crate) mod backup;
mod import;
mod json;
mod keys;
#[cfg(test)]
mod tests;
mod unreadable;
mod v1;
mod v2;

use nojson::RawJson;

pub(crate) use autosave::{Autosave, Reduce};

use crate::library::{Entry, Part};
use json::Value;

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

fn read(part: Part, text: &str) -> Result<Entry, ReadError> {
    let json = RawJson::parse(text).map_err(|_| ReadError::Damaged)?;
    let record = Value(json.value());
    // Every record has this, in any version from 2 on.
    match record.get("version").and_then(Value::plain) {
        // Version 1 is one text under a key of its own, which `import` takes in.
        Err(_) | Ok(..v2::VERSION) => Err(ReadError::Damaged),
        // A later version adds its arm here.
        Ok(v2::VERSION) => v2::read(part, record).map_err(|_| ReadError::Damaged),
        Ok(_) => Err(ReadError::NewerVersion),
    }
}
