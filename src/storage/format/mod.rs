//! Version 4: one JSON record for each part of the library, with its defaults left out.

pub(super) mod attempt;
pub(super) mod game;
pub(super) mod scores;
pub(super) mod settings;

use super::json::{JsonResult, JsonText, Record, object};
use crate::library::{Part, PartValue};

pub(super) const VERSION: u64 = 4;

/// The text of a part. In storage its key names it, and in a backup it needs an `id` of its own.
pub(super) fn write(value: &PartValue, id: Option<&str>) -> JsonText {
    match value {
        PartValue::Game(record) => game::write(record, id),
        PartValue::Removed(summary) => game::write_removed(summary, id),
        PartValue::Deleted(_) => JsonText(String::new()),
        PartValue::Attempt(attempt) => attempt::write(attempt, id),
        PartValue::Scores(scores) => scores::write(scores),
        PartValue::Settings(settings) => settings::write(settings),
        PartValue::Current { device, game } => {
            object(&[("version", &VERSION), ("device", device), ("game", &game.to_string())])
        }
    }
}

pub(super) fn read(part: &Part, mut record: Record) -> JsonResult<PartValue> {
    let value = match part {
        Part::Game(id) => match record.take("removed") {
            Some(removed) => PartValue::Removed(game::read_removed(*id, removed, &mut record)?),
            None => PartValue::Game(game::read(*id, &mut record)?.into()),
        },
        Part::Attempt(task) => PartValue::Attempt(attempt::read(task, &mut record)?.into()),
        Part::Scores => PartValue::Scores(scores::read(&mut record)?),
        Part::Settings => PartValue::Settings(settings::read(&mut record)?),
        Part::Current => PartValue::Current {
            device: record.need("device")?.plain()?,
            game: record.need("game")?.parse_string()?,
        },
    };
    record.finish().map(|()| value)
}
