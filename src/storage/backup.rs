//! The whole library as one file.

use serde::{Deserialize, Serialize};

use super::v2::{
    self, Printed, StoredArchive, StoredGame, StoredProgress, StoredSettings, to_json,
};
use crate::library::{Archive, Backup, BackupError, DeviceId, GameId, Progress};

pub(crate) const MAX_BYTES: u64 = 5_000_000;
const FORMAT: &str = "noughts-backup";
const OPENING: &str = r#"{"format":"noughts-backup""#;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredBackup {
    format: String,
    version: u64,
    device: DeviceId,
    current: Printed<GameId>,
    settings: StoredSettings,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<StoredProgress>,
    archive: StoredArchive,
    games: Vec<StoredGame>,
}

pub(crate) fn write(backup: &Backup) -> String {
    let stored = StoredBackup {
        format: FORMAT.to_owned(),
        version: v2::VERSION,
        device: backup.device,
        current: Printed(backup.current),
        settings: StoredSettings::new(&backup.settings, None),
        progress: (backup.progress != Progress::default()).then(|| (&backup.progress).into()),
        archive: (&backup.archive).into(),
        games: backup.games.iter().map(StoredGame::from).collect(),
    };
    // A line for each game. Within a string, a quotation mark always follows a backslash.
    to_json(&stored).replace(r#"{"version":"#, "\n{\"version\":") + "\n"
}

/// All of the file, or the reason for none of it.
pub(crate) fn read(text: &str) -> Result<Backup, BackupError> {
    let error = |error: serde_json::Error| match text.trim() {
        "" => BackupError::Empty,
        start if OPENING.starts_with(start) => BackupError::CutShort,
        _ if !text.contains(FORMAT) => BackupError::NotABackup,
        _ if error.is_eof() => BackupError::CutShort,
        _ => BackupError::DamagedAtLine(error.line()),
    };
    // An editor may have put a line break after the point where the file was cut.
    let text = text.trim_end();
    let header: Header = serde_json::from_str(text).map_err(error)?;
    let stored: StoredBackup = match header.version {
        _ if header.format != FORMAT => return Err(BackupError::NotABackup),
        ..v2::VERSION => return Err(BackupError::NotABackup),
        v2::VERSION => serde_json::from_str(text).map_err(error)?,
        _ => return Err(BackupError::NewerVersion),
    };
    let games = stored
        .games
        .into_iter()
        .zip(1..)
        .map(|(game, number)| game.into_record().ok_or(BackupError::DamagedGame(number)));
    Ok(Backup {
        device: stored.device,
        current: stored.current.0,
        games: games.collect::<Result<_, _>>()?,
        archive: Archive { import: None, ..stored.archive.into() },
        settings: stored.settings.to_settings(),
        progress: stored.progress.map(Progress::from).unwrap_or_default(),
    })
}
