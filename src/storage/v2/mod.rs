//! Version 2: one JSON record for each part of the library. No field has a default, so one that is
//! lost or misspelt is noticed.

pub(super) mod archive;
pub(super) mod game;
pub(super) mod progress;
pub(super) mod settings;

use super::json::{Read, Value, object};
use crate::library::{Entry, Library, Part};

pub(super) const VERSION: u64 = 2;

pub(super) fn read(part: Part, record: Value) -> Read<Entry> {
    Ok(match part {
        Part::Game(id) => {
            Entry::Game(game::read(record)?.filter(|it| it.id == id).ok_or(record.damage())?.into())
        }
        Part::Archive => Entry::Archive(archive::read(record)?),
        Part::Settings => Entry::Settings(settings::read(record)?),
        Part::Progress => Entry::Progress(progress::read(record)?),
        Part::Current => Entry::Current {
            device: record.get("device")?.plain()?,
            game: record.get("game")?.word()?,
        },
    })
}

/// The text that replaces `previous`, or `None` for a game that is no longer kept.
pub(super) fn write(part: Part, library: &Library, previous: Option<&str>) -> Option<String> {
    let record = match part {
        Part::Game(id) => game::write(library.get(id)?),
        Part::Archive => archive::write(library.archive()),
        Part::Settings => settings::write(library.settings(), previous),
        Part::Progress => progress::write(library.progress()),
        Part::Current => object(&[
            ("version", &VERSION),
            ("device", &library.device()),
            ("game", &library.current().id.to_string()),
        ]),
    };
    Some(record.0)
}
