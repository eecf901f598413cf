//! All of an owner's GitHub Pages sites share one storage, so every key has a prefix.

use crate::library::Part;

/// Pages of version 1 write over whatever is here, so later versions only read it.
pub(super) const VERSION_1: &str = "noughts:save";
/// The prefix, before a number, of text that could not be read.
pub(super) const KEPT: &str = "noughts:kept:";
/// The prefix, before a game's moves, of that game's review.
pub(super) const REVIEW: &str = "noughts:review:";

const GAME: &str = "noughts:game:";
const ARCHIVE: &str = "noughts:archive";
const SETTINGS: &str = "noughts:settings";
const PROGRESS: &str = "noughts:progress";
const CURRENT: &str = "noughts:current";

pub(super) fn key_of(part: Part) -> String {
    match part {
        Part::Game(id) => format!("{GAME}{id}"),
        Part::Archive => ARCHIVE.to_owned(),
        Part::Settings => SETTINGS.to_owned(),
        Part::Progress => PROGRESS.to_owned(),
        Part::Current => CURRENT.to_owned(),
    }
}

pub(super) fn part_at(key: &str) -> Option<Part> {
    match key {
        ARCHIVE => Some(Part::Archive),
        SETTINGS => Some(Part::Settings),
        PROGRESS => Some(Part::Progress),
        CURRENT => Some(Part::Current),
        _ => key.strip_prefix(GAME)?.parse().ok().map(Part::Game),
    }
}
