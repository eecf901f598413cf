//! The whole library as one file.

use std::char::REPLACEMENT_CHARACTER;

use nojson::{JsonParseError, RawJson};

use super::json::{JsonError, JsonResult, JsonText, Value, object};
use super::v3::{self, archive, game, progress, settings};
use super::{Format, ReadError};
use crate::library::{Archive, Backup, BackupError, GameRecord};

pub(crate) const MAX_BYTES: u64 = 5_000_000;
const FORMAT: &str = "noughts-backup";
/// How a backup begins, less its spaces: as it is written, and with its keys sorted by an editor.
const OPENINGS: [&str; 2] = [r#"{"format":"noughts-backup""#, r#"{"archive":{"import":null,"#];
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(crate) fn write(backup: &Backup) -> String {
    let JsonText(text) = object(&[
        ("format", &FORMAT),
        ("version", &v3::VERSION),
        ("device", &backup.device),
        ("current", &backup.current.to_string()),
        ("settings", &settings::write(&backup.settings)),
        ("progress", &progress::write(&backup.progress)),
        ("archive", &archive::write(&backup.archive)),
        ("games", &Vec::from_iter(backup.games.iter().map(game::write))),
    ]);
    // Each game gets a line. No string can match this, since its quotation marks are escaped.
    text.replace(r#"{"version":"#, "\n{\"version\":") + "\n"
}

/// Reads a whole backup, or says why it cannot. `text` is the browser's decoding of a file of
/// `size` bytes.
pub(crate) fn read(text: &str, size: usize) -> Result<Backup, BackupError> {
    // The browser decodes bytes that are not UTF-8 as U+FFFD. If the file really holds that
    // character, the text is as long as the file.
    let is_spoilt = text.contains(REPLACEMENT_CHARACTER)
        && ![text.len(), text.len() + BYTE_ORDER_MARK.len_utf8()].contains(&size);
    match read_text(text) {
        Ok(_) | Err(BackupError::DamagedAtLine(_) | BackupError::DamagedGame(_)) if is_spoilt => {
            Err(BackupError::NotUtf8)
        }
        read => read,
    }
}

fn read_text(text: &str) -> Result<Backup, BackupError> {
    if text.trim().is_empty() {
        return Err(BackupError::Empty);
    }
    // A file may be cut within a character, and an editor may then put a line break after it.
    let text = text.trim_end().trim_end_matches(REPLACEMENT_CHARACTER);
    let damaged = |JsonError(position)| {
        if !text.contains(FORMAT) {
            return BackupError::NotABackup;
        }
        BackupError::DamagedAtLine(
            1 + text.bytes().take(position).filter(|&it| it == b'\n').count(),
        )
    };
    let json = RawJson::parse(text).map_err(|error| match error {
        JsonParseError::UnexpectedEos { .. } if starts_as_backup(text) => BackupError::CutShort,
        error => damaged(error.into()),
    })?;
    let file = Value(json.value());
    let (kind, version) = read_header(file).map_err(damaged)?;
    let format = match (kind == FORMAT, Format::of(version)) {
        (true, Ok(format)) => format,
        (true, Err(ReadError::NewerVersion)) => return Err(BackupError::NewerVersion),
        (false, _) | (_, Err(ReadError::Damaged)) => return Err(BackupError::NotABackup),
    };
    let mut games = Vec::new();
    for record in file.get("games").and_then(Value::items).map_err(damaged)? {
        let game = (format.game)(record).map_err(damaged)?;
        games.push(game.ok_or(BackupError::DamagedGame(games.len() + 1))?);
    }
    read_rest(file, &format, games).map_err(damaged)
}

fn starts_as_backup(text: &str) -> bool {
    let start = || text.chars().filter(|it| !it.is_whitespace());
    text.contains(FORMAT) || OPENINGS.iter().any(|it| it.chars().zip(start()).all(|(a, b)| a == b))
}

fn read_header(file: Value) -> JsonResult<(String, u64)> {
    Ok((file.get("format")?.text()?, file.get("version")?.plain()?))
}

fn read_rest(file: Value, format: &Format, games: Vec<GameRecord>) -> JsonResult<Backup> {
    // Version 2 leaves `progress` out when there is none.
    let progress = file.get("progress").map_or(Ok(None), |it| it.or_null(format.progress))?;
    Ok(Backup {
        device: file.get("device")?.plain()?,
        current: file.get("current")?.parse_string()?,
        games,
        archive: Archive { import: None, ..(format.archive)(file.get("archive")?)? },
        settings: (format.settings)(file.get("settings")?)?,
        progress: progress.unwrap_or_default(),
    })
}
