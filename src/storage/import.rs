//! Taking a version 1 save into the library.
//!
//! A page of that version may stay open and go on saving. So the lines that were taken in are
//! remembered, and each load takes in only how the save differs from them. The first time, that is
//! all of it. Nothing here is random, so two tabs that load together write the same records.

use noughts::Mark;
use strum::VariantArray;

use super::v1::{self, Save, SavedGame};
use crate::library::{
    DeviceId, GameId, GameRecord, GameResult, GameStatus, ImportState, Library, Origin, ScoreKey,
    ScoredResult, SettingChange, Settings, Switch, Tally, Unscored,
};
use crate::notation::fingerprint;
use crate::state::StorageReport;

pub(super) fn import_changes(library: &mut Library, text: &str) -> Option<StorageReport> {
    let fingerprint = fingerprint(text);
    let earlier = library.archive().import.clone();
    if earlier.as_ref().is_some_and(|imported| imported.fingerprint == fingerprint) {
        return None;
    }
    let is_first = earlier.is_none();
    let mut imported =
        earlier.unwrap_or(ImportState { device: fingerprint, ..ImportState::default() });
    let (old, new) = (v1::read(&imported.text), v1::read(text));
    // In a damaged save a lost score looks like a reset, and would be added again when it is back.
    if is_first || !new.is_damaged {
        take_settings(library, &old.settings, &new.settings, is_first);
        take_scores(library, imported.device, &old, &new);
        take_games(library, &mut imported, &old, &new);
        imported.text = new.valid_text;
    }
    (imported.fingerprint, imported.is_damaged) = (fingerprint, new.is_damaged);
    library.edit_archive().import = Some(imported);
    new.is_damaged.then_some(StorageReport::Damaged)
}

fn take_settings(library: &mut Library, old: &Settings, new: &Settings, is_first: bool) {
    // Any later difference is the work of an old page that has been in use since.
    let time = if is_first { 0 } else { library.now() };
    let settings = library.edit_settings();
    for &switch in Switch::VARIANTS.iter().filter(|&&it| old.is_on(it) != new.is_on(it)) {
        settings.change(SettingChange::Switch(switch, new.is_on(switch)), time);
    }
    for mark in Mark::BOTH.into_iter().filter(|&it| old.name_as_typed(it) != new.name_as_typed(it))
    {
        settings.change(SettingChange::Name(mark, new.name_as_typed(mark).to_owned()), time);
    }
}

fn take_scores(library: &mut Library, device: DeviceId, old: &Save, new: &Save) {
    let tally = |save: &Save, score_key| {
        save.scores
            .iter()
            .find(|(other, _)| *other == score_key)
            .map_or(Tally::default(), |it| it.1)
    };
    let total = |save: &Save| save.scores.iter().map(|(_, tally)| tally.games()).sum::<u64>();
    let emptied = old.scores.iter().filter(|&&(score_key, _)| tally(new, score_key).games() == 0);
    for &(score_key, _) in new.scores.iter().chain(emptied) {
        let (before, now) = (tally(old, score_key), tally(new, score_key));
        // A game that is still in the save can take its result to another opponent's score. Any
        // greater drop is a reset, after which all of the score is new.
        let movable =
            old.games.iter().filter(|it| it.scored.is_some_and(|it| it.score_key == score_key));
        let allowance = if total(new) < total(old) { 0 } else { movable.count() as u64 };
        let before =
            if now.games() + allowance < before.games() { Tally::default() } else { before };
        library.edit_archive().device(device).add(score_key, now.zip(before, u32::saturating_sub));
        take_back_moved_results(library, device, score_key, before.zip(now, u32::saturating_sub));
    }
}

/// Takes back the results of endings that the old page has undone and replaced.
fn take_back_moved_results(
    library: &mut Library,
    device: DeviceId,
    score_key: ScoreKey,
    moved: Tally,
) {
    for &result in GameResult::VARIANTS.iter().filter(|&&result| moved[result] > 0) {
        let scored = ScoredResult { score_key, result };
        let holder =
            library.records().find(|it| it.id.device == device && it.result() == Some(scored));
        match holder.map(|record| record.id).and_then(|id| library.edit(id)) {
            Some(record) => record.carry_result(None),
            None => _ = library.edit_archive().device(device).take(scored),
        }
    }
}

fn take_games(library: &mut Library, imported: &mut ImportState, old: &Save, new: &Save) {
    let mut known: Vec<_> = old.games.iter().zip(std::mem::take(&mut imported.serials)).collect();
    let mut current = None;
    for saved in &new.games {
        let closest = (0..known.len())
            .filter(|&index| continues(saved, known[index].0))
            .max_by_key(|&index| (known[index].0.game == saved.game, known[index].0.game.cursor()));
        let earlier = closest.map(|index| known.remove(index));
        let id = take_game(library, imported, saved, earlier);
        imported.serials.push(id.serial);
        current = current.or(saved.is_current.then_some(id));
    }
    // A game that is under way on this page stays in play, and one put away here stays away.
    let is_wanted = |&id: &GameId| {
        library.get(id).is_some_and(|it| !it.is_removed && it.status != GameStatus::Abandoned)
    };
    if let Some(id) = current.filter(is_wanted).filter(|_| !library.current().has_begun()) {
        library.open(id);
    }
    library.drop_surplus();
}

fn continues(saved: &SavedGame, earlier: &SavedGame) -> bool {
    let (game, earlier) = (&saved.game, &earlier.game);
    game.start() == earlier.start()
        && (game == earlier || (earlier.cursor() > 0 && game.moves().starts_with(earlier.played())))
}

/// Imports one game. `earlier` is the same game as it was last taken in, with the serial that it
/// was given.
fn take_game(
    library: &mut Library,
    imported: &mut ImportState,
    saved: &SavedGame,
    earlier: Option<(&SavedGame, u64)>,
) -> GameId {
    let device = imported.device;
    let known_id = earlier.map(|(_, serial)| GameId { device, serial });
    if let (Some(id), Some((earlier, _))) = (known_id, earlier)
        && (earlier.game.moves(), earlier.scored) == (saved.game.moves(), saved.scored)
    {
        return id;
    }
    // Its result has come in with the scores. From now on the game carries it, so it can be moved.
    let new_result =
        saved.scored.filter(|&it| earlier.is_none_or(|(earlier, _)| earlier.scored != Some(it)));
    let scored = new_result.filter(|&it| library.edit_archive().device(device).take(it));

    let held = known_id.and_then(|id| library.get(id)).map(|record| GameRecord::clone(record));
    let record = match held {
        Some(mut held) if held.game.moves().starts_with(saved.game.moves()) => {
            if held.result().is_none() && scored.is_some() {
                held.carry_result(scored);
            }
            held
        }
        Some(held) if saved.game.moves().starts_with(held.game.played()) => {
            migrate(saved, held.id, scored.or(held.result()), library)
        }
        // It is new, or the two pages have played it on in different ways.
        _ => {
            imported.last_serial = imported.last_serial.saturating_add(1);
            let id = GameId { device, serial: imported.last_serial };
            match library.get(id) {
                // An earlier load saved this game, but not the import's state.
                Some(_) => return id,
                None => migrate(saved, id, scored, library),
            }
        }
    };
    let id = record.id;
    library.insert(record);
    id
}

/// Version 1 has no dates, so a game is dated when it is taken in.
fn migrate(
    saved: &SavedGame,
    id: GameId,
    scored: Option<ScoredResult>,
    library: &Library,
) -> GameRecord {
    let has_arrived_finished = saved.never_counts && saved.origin == Origin::Received;
    // The game in play is the newest, and the rest keep their order.
    let date = library.now() + u64::from(saved.is_current);
    let mut record = GameRecord {
        origin: saved.origin,
        touched: date,
        ..GameRecord::new(id, saved.game.clone(), saved.setup.local(), date)
    };
    if has_arrived_finished {
        record.scoring.stop_counting(Unscored::ArrivedFinished);
    }
    record.carry_result(scored);
    record.estimate_changes();
    record
}
