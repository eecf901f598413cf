//! All of an owner's GitHub Pages sites share one storage, so every key has a prefix.

use crate::library::Part;

/// The prefix, before a number, of text that could not be read.
pub(super) const KEPT: &str = "noughts:kept:";
/// The prefix, before a game's moves, of that game's review.
pub(super) const REVIEW: &str = "noughts:review:";
/// Changes whenever a tab saves anything but the game in play.
pub(super) const STAMP: &str = "noughts:stamp";
pub(super) const CURRENT: &str = "noughts:current";

const GAME: &str = "noughts:game:";
const ATTEMPT: &str = "noughts:learn:";
const SCORES: &str = "noughts:scores";
const SETTINGS: &str = "noughts:settings";

pub(super) fn key_of(part: &Part) -> String {
    match part {
        Part::Game(id) => format!("{GAME}{id}"),
        Part::Attempt(task) => format!("{ATTEMPT}{task}"),
        Part::Scores => SCORES.to_owned(),
        Part::Settings => SETTINGS.to_owned(),
        Part::Current => CURRENT.to_owned(),
    }
}

pub(super) fn part_at(key: &str) -> Option<Part> {
    match (key, key.strip_prefix(GAME)) {
        (_, Some(id)) => id.parse().ok().map(Part::Game),
        (SCORES, _) => Some(Part::Scores),
        (SETTINGS, _) => Some(Part::Settings),
        (CURRENT, _) => Some(Part::Current),
        _ => key.strip_prefix(ATTEMPT)?.parse().ok().map(Part::Attempt),
    }
}

/// Whether a key may hold a part, or text that was set aside.
pub(super) fn is_in_save(key: &str) -> bool {
    key.starts_with("noughts:") && !key.starts_with(REVIEW)
}
