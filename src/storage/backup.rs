//! The whole library as one file.

use std::char::REPLACEMENT_CHARACTER;

use nojson::{JsonParseError, RawJson};

use super::format::{self, VERSION};
use super::json::{JsonError, JsonResult, JsonText, Record, Value, object};
use super::{migration, read_part};
use crate::library::{BackupError, Library, Part, PartValue, merging};

pub(crate) const MAX_BYTES: u64 = 50_000_000;
const FORMAT: &str = "noughts-backup";

pub(crate) fn write(library: &Library) -> String {
    let line = |value: &_, id: Option<&str>| JsonText(format!("\n{}", format::write(value, id).0));
    let (mut games, mut learn) = (Vec::new(), Vec::new());
    for value in library.contents() {
        match value.part() {
            Part::Game(id) => games.push(line(&value, Some(&id.to_string()))),
            Part::Attempt(task) => learn.push(line(&value, Some(&task.to_string()))),
            Part::Scores | Part::Settings | Part::Current => {}
        }
    }
    let part = |part| library.value(&part).map(|value| line(&value, None));
    let JsonText(text) = object(&[
        ("format", &FORMAT),
        ("version", &VERSION),
        ("device", &library.device()),
        ("current", &library.current().id.to_string()),
        ("settings", &part(Part::Settings)),
        ("scores", &part(Part::Scores)),
        ("games", &games),
        ("learn", &learn),
    ]);
    // A name may hold this character, which unescaped would look like damage.
    text.replace(REPLACEMENT_CHARACTER, r"\ufffd") + "\n"
}

/// Reads a whole backup, or says why it cannot. `text` is the browser's decoding of the file, which
/// has U+FFFD for bytes that are not UTF-8.
pub(crate) fn read(text: &str) -> Result<Library, BackupError> {
    let text = text.trim_end();
    let damaged = |JsonError(position)| {
        let rows_before = text.bytes().take(position).filter(|&it| it == b'\n').count();
        BackupError::Damaged { row: rows_before + 1 }
    };
    let json = match RawJson::parse(text) {
        _ if text.is_empty() => Err(BackupError::Empty),
        _ if !text.contains(FORMAT) => Err(BackupError::NotABackup),
        Err(JsonParseError::UnexpectedEos { .. }) => Err(BackupError::CutShort),
        _ if text.contains(REPLACEMENT_CHARACTER) => Err(BackupError::NotUtf8),
        parsed => parsed.map_err(|error| damaged(error.into())),
    }?;
    let mut file = Value(json.value()).record().map_err(damaged)?;
    if file.need("format").and_then(Value::text).map_err(damaged)? != FORMAT {
        return Err(BackupError::NotABackup);
    }
    let version = match file.need("version").and_then(Value::plain).map_err(damaged)? {
        ..2 => return Err(BackupError::NotABackup),
        version @ 2..=VERSION => version,
        _ => return Err(BackupError::NewerVersion),
    };
    read_library(file, version).map_err(damaged)
}

/// `part_of` is given the record's `id`, or the whole record if it has none.
fn read_record(
    record: Value,
    version: u64,
    part_of: fn(Value) -> JsonResult<Part>,
) -> JsonResult<PartValue> {
    let mut record = record.record()?;
    record.take("version");
    read_part(&part_of(record.take("id").unwrap_or(record.whole))?, record, version)
}

fn read_library(mut file: Record, version: u64) -> JsonResult<Library> {
    let mut values = Vec::new();
    for game in file.need("games")?.items()? {
        values.push(read_record(game, version, |id| id.parse_string().map(Part::Game))?);
    }
    values.push(read_record(file.need("settings")?, version, |_| Ok(Part::Settings))?);
    if version == VERSION {
        values.push(read_record(file.need("scores")?, version, |_| Ok(Part::Scores))?);
        for attempt in file.need("learn")?.items()? {
            values.push(read_record(attempt, version, |id| id.parse_string().map(Part::Attempt))?);
        }
    } else {
        values.extend(migration::read_backup(&mut file)?);
    }
    let (device, game) = (file.need("device")?.plain()?, file.need("current")?.parse_string()?);
    values.push(PartValue::Current { device, game });
    let mut library = Library::new(0, 0);
    merging::merge(&mut library, values);
    Ok(library)
}
