//! The whole library as one file.

use nojson::{JsonParseError, RawJson};

use super::json::{Damage, Read, Value, Written, object};
use super::v3::{self, archive, game, progress, settings};
use super::{Format, ReadError, v2};
use crate::library::{Archive, Backup, BackupError, GameRecord};

pub(crate) const MAX_BYTES: u64 = 5_000_000;
const FORMAT: &str = "noughts-backup";
const OPENING: &str = r#"{"format":"noughts-backup""#;

pub(crate) fn write(backup: &Backup) -> String {
    let Written(text) = object(&[
        ("format", &FORMAT),
        ("version", &v3::VERSION),
        ("device", &backup.device),
        ("current", &backup.current.to_string()),
        ("settings", &settings::write(&backup.settings)),
        ("progress", &progress::write(&backup.progress)),
        ("archive", &archive::write(&backup.archive)),
        ("games", &Vec::from_iter(backup.games.iter().map(game::write))),
    ]);
    // A line for each game. Within a string, a quotation mark always follows a backslash.
    text.replace(r#"{"version":"#, "\n{\"version\":") + "\n"
}

/// All of the file, or the reason for none of it.
pub(crate) fn read(text: &str) -> Result<Backup, BackupError> {
    // An editor may have put a line break after the point where the file was cut.
    let text = text.trim_end();
    let damaged = |Damage(position)| {
        if !text.contains(FORMAT) {
            return BackupError::NotABackup;
        }
        BackupError::DamagedAtLine(
            1 + text.bytes().take(position).filter(|&it| it == b'\n').count(),
        )
    };
    let json = RawJson::parse(text).map_err(|error| match (text.trim_start(), error) {
        ("", _) => BackupError::Empty,
        (start, _) if OPENING.starts_with(start) => BackupError::CutShort,
        (_, JsonParseError::UnexpectedEos { .. }) if text.contains(FORMAT) => BackupError::CutShort,
        (_, error) => damaged(error.into()),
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

fn read_header(file: Value) -> Read<(String, u64)> {
    Ok((file.get("format")?.text()?, file.get("version")?.plain()?))
}

fn read_rest(file: Value, format: &Format, games: Vec<GameRecord>) -> Read<Backup> {
    // Version 2 leaves it out when there is none.
    let progress = file.get("progress").map_or(Ok(None), |it| it.or_null(format.progress))?;
    Ok(Backup {
        device: file.get("device")?.plain()?,
        current: file.get("current")?.word()?,
        games,
        archive: Archive { import: None, ..v2::archive::read(file.get("archive")?)? },
        settings: (format.settings)(file.get("settings")?)?,
        progress: progress.unwrap_or_default(),
    })
}
