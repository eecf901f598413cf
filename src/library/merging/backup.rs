//! Backing up, and merging a backup in. A merge loses nothing, a second one adds nothing, and the
//! order of two makes no difference.

use std::rc::Rc;

use super::versions::{ExtraMoves, drop_duplicates, merge_game};
use crate::library::{
    Archive, DeviceId, DroppedGame, GameId, GameRecord, GameStatus, Library, Opponent, PartValue,
    Progress, Settings, ladder,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backup {
    pub(crate) device: DeviceId,
    pub(crate) current: GameId,
    pub(crate) games: Vec<GameRecord>,
    pub(crate) archive: Archive,
    pub(crate) settings: Settings,
    pub(crate) progress: Progress,
}

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    TooLarge,
    /// The browser could not read it.
    Unreadable,
    Empty,
    NotABackup,
    CutShort,
    /// It has been saved in another encoding, which has corrupted some of its letters.
    NotUtf8,
    NewerVersion,
    DamagedAtLine(usize),
    /// The game with this number, counted from 1, is damaged.
    DamagedGame(usize),
}

/// What a merge did to My games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    /// Games that are new, or changed.
    pub(crate) gained: usize,
    /// Games from either side that are too old to be kept.
    pub(crate) dropped: usize,
}

pub(crate) fn back_up(library: &Library) -> Backup {
    let archive = Archive { import: None, ..library.archive().clone() };
    // Removed games go too, so that their results keep their ids.
    let removed = library.records().filter(|record| record.is_removed).cloned();
    let games = library.listed().into_iter().chain(removed).map(Rc::unwrap_or_clone).collect();
    let (device, current, settings) =
        (library.device, library.current.id, library.settings.clone());
    Backup { device, current, games, archive, settings, progress: library.progress().clone() }
}

pub(crate) fn restore(library: &mut Library, backup: Backup) -> Merged {
    let Backup { device, current, games, mut archive, settings, progress } = backup;

    // Undo reset is no longer offered, since the backup may bring those results back itself.
    library.cleared_scores.clear();

    // A game that only one side knows by id may be in the other's sums, and must not count twice.
    let ours = known_games(library.records().map(Rc::as_ref), library.archive());
    let theirs = known_games(games.iter(), &archive);
    release_unknown(&mut archive, &ours, &theirs);
    release_unknown(library.edit_archive(), &theirs, &ours);
    library.edit_archive().merge(archive);

    library.edit_settings().merge(settings);
    library.edit_progress().merge(progress);

    let before: Vec<_> = library.listed();
    let extra_moves = if device == library.device { ExtraMoves::Drop } else { ExtraMoves::Keep };
    for record in games {
        merge_game(library, record, extra_moves);
    }
    drop_duplicates(library);
    settle_returned_games(library);
    let mut gained = library.listed();
    let listed = gained.len();
    gained.retain(|now| !before.iter().any(|then| looks_same(then, now)));

    // The backup's game in play opens only if nobody has moved or chosen an opponent here.
    let is_idle =
        !library.current.has_begun() && library.current.players.opponent == Opponent::Person;
    if is_idle && gained.iter().any(|record| record.id == current) {
        library.open(current);
    }
    ladder::move_empty_game_to_own_rung(library);
    library.drop_surplus();
    let gained = gained.iter().filter(|record| library.get(record.id).is_some()).count();
    Merged { gained, dropped: listed - library.listed().len() }
}

/// Merges in what another tab has saved without knowing of the versions here.
pub(crate) fn merge_conflicts(library: &mut Library, conflicts: Vec<PartValue>) {
    for value in conflicts {
        match value {
            // A game that has been dropped here stays so.
            PartValue::Game(record) if library.get(record.id).is_none() => {}
            PartValue::Game(record) => {
                let is_removed = library.get(record.id).is_some_and(|ours| ours.is_removed);
                merge_game(library, GameRecord { is_removed, ..*record }, ExtraMoves::Keep);
            }
            PartValue::Archive(archive) => library.edit_archive().merge(archive),
            PartValue::Settings(settings) => library.edit_settings().merge(settings),
            PartValue::Progress(progress) => library.edit_progress().merge(progress),
            PartValue::GameDropped(_) | PartValue::Current { .. } => library.load(vec![value]),
        }
    }
}

/// Makes a game count once, by its later ending, when one side has kept it and the other has
/// archived it.
fn settle_returned_games(library: &mut Library) {
    for id in library.records().map(|record| record.id).collect::<Vec<_>>() {
        let Some(dropped) = library.edit_archive().take_dropped(id) else { continue };
        if let Some(record) = library.edit(id).filter(|it| it.changes.ending < dropped.ending) {
            record.carry_result(dropped.result);
        }
    }
    library.edit_archive().sum_up_oldest();
}

fn known_games<'a>(
    kept: impl Iterator<Item = &'a GameRecord>,
    archive: &Archive,
) -> Vec<DroppedGame> {
    kept.map(DroppedGame::from).chain(archive.recent.iter().copied()).collect()
}

/// Takes the results of `games` out of the sums in `archive`, except for games that its owner
/// already has `known` by id.
fn release_unknown(archive: &mut Archive, games: &[DroppedGame], known: &[DroppedGame]) {
    for game in games.iter().filter(|game| known.iter().all(|it| it.id != game.id)) {
        if let Some(scored) = game.result {
            archive.release_game(game.id, scored);
        }
    }
}

fn looks_same(a: &GameRecord, b: &GameRecord) -> bool {
    let is_finished = |record: &GameRecord| record.status == GameStatus::Finished;
    a.id == b.id && a.game.moves() == b.game.moves() && is_finished(a) == is_finished(b)
}
