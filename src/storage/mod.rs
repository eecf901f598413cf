//! The library as stored text, which `docs/formats.md` describes.
//!
//! Text is read by its version into that version's plain records, and only then into today's types.

mod autosave;
pub(crate) mod backup;
mod import;
mod keys;
#[cfg(test)]
mod tests;
mod unreadable;
mod v1;
mod v2;

use serde::Deserialize;

pub(crate) use autosave::{Autosave, Reduce};

use crate::library::{Entry, Part};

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

/// What every record starts with, in any version from 2 on.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

fn read(part: Part, text: &str) -> Result<Entry, ReadError> {
    let header: Header = serde_json::from_str(text).map_err(|_| ReadError::Damaged)?;
    match header.version {
        // Version 1 is one text under a key of its own, which `import` takes in.
        ..v2::VERSION => Err(ReadError::Damaged),
        // A later version adds its arm here, and migrates this one's records to its own.
        v2::VERSION => v2::read(part, text).ok_or(ReadError::Damaged),
        _ => Err(ReadError::NewerVersion),
    }
}
