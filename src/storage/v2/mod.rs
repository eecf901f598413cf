//! Version 2: one JSON record for each part of the library. It is only ever read, and version 3
//! reuses its readers for the fields that have not changed.

pub(super) mod archive;
pub(super) mod game;
pub(super) mod progress;
pub(super) mod settings;

use super::Format;

pub(super) const VERSION: u64 = 2;

pub(super) const FORMAT: Format = Format {
    game: game::read,
    archive: archive::read,
    settings: settings::read,
    progress: progress::read,
};
