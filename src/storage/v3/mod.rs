//! Version 3: version 2's records, with what a merge needs to know. No field has a default, so one
//! that is lost or misspelt is noticed.

pub(super) mod archive;
pub(super) mod game;
pub(super) mod progress;
pub(super) mod settings;

use super::Format;
use super::json::object;
use crate::library::{DeviceId, GameId, Library, Part};

pub(super) const VERSION: u64 = 3;

pub(super) const FORMAT: Format = Format {
    game: game::read,
    archive: archive::read,
    settings: settings::read,
    progress: progress::read,
};

/// The text to store for a part. `None` for a game that is no longer kept.
pub(super) fn write(part: Part, library: &Library) -> Option<String> {
    Some(match part {
        Part::Game(id) => game::write(library.get(id)?).0,
        Part::Archive => archive::write(library.archive()).0,
        Part::Settings => settings::write(library.settings()).0,
        Part::Progress => progress::write(library.progress()).0,
        Part::Current => write_current(library.device(), library.current().id),
    })
}

pub(super) fn write_current(device: DeviceId, game: GameId) -> String {
    object(&[("version", &VERSION), ("device", &device), ("game", &game.to_string())]).0
}
