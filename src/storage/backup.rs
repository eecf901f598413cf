//! The whole library as one file.

use nojson::{DisplayJson, JsonParseError, RawJson};

use super::json::{Damage, Read, Value, object};
use super::v2::{self, archive, game, progress, settings};
use crate::library::{Archive, Backup, BackupError, GameRecord, Progress};

pub(crate) const MAX_BYTES: u64 = 5_000_000;
const FORMAT: &str = "noughts-backup";
const OPENING: &str = r#"{"format":"noughts-backup""#;

pub(crate) fn write(backup: &Backup) -> String {
    let members: &[(&str, &dyn DisplayJson)] = &[
        ("format", &FORMAT),
        ("version", &v2::VERSION),
        ("device", &backup.device),
        ("current", &backup.current.to_string()),
        ("settings", &settings::write(&backup.settings, None)),
        ("progress", &progress::write(&backup.progress)),
        ("archive", &archive::write(&backup.archive)),
        ("games", &Vec::from_iter(backup.games.iter().map(game::write))),
    ];
    let is_stored =
        |&(key, _): &(&str, _)| key != "progress" || backup.progress != Progress::default();
    let text = object(&Vec::from_iter(members.iter().copied().filter(is_stored))).0;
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
    match read_header(file).map_err(damaged)? {
        (format, _) if format != FORMAT => return Err(BackupError::NotABackup),
        (_, ..v2::VERSION) => return Err(BackupError::NotABackup),
        (_, v2::VERSION) => {}
        _ => return Err(BackupError::NewerVersion),
    }
    let mut games = Vec::new();
    for record in file.get("games").and_then(Value::items).map_err(damaged)? {
        let game = game::read(record).map_err(damaged)?;
        games.push(game.ok_or(BackupError::DamagedGame(games.len() + 1))?);
    }
    read_rest(file, games).map_err(damaged)
}

fn read_header(file: Value) -> Read<(String, u64)> {
    Ok((file.get("format")?.text()?, file.get("version")?.plain()?))
}

fn read_rest(file: Value, games: Vec<GameRecord>) -> Read<Backup> {
    let progress = file.get("progress").map_or(Ok(None), |it| it.or_null(progress::read))?;
    Ok(Backup {
        device: file.get("device")?.plain()?,
        current: file.get("current")?.word()?,
        games,
        archive: Archive { import: None, ..archive::read(file.get("archive")?)? },
        settings: settings::read(file.get("settings")?)?,
        progress: progress.unwrap_or_default(),
    })
}
