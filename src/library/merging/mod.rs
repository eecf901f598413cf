//! Combining this library with a backup, an old save, or what another tab has saved. A merge loses
//! nothing, a second one adds nothing, and the order of two makes no difference.

mod restoring;
mod versions;

pub(crate) use restoring::{BackupError, Restored, restore};
pub(crate) use versions::{ChangeTimes, drop_duplicates};

use crate::library::{GameSummary, Library, PartValue};
use versions::{ExtraMoves, merge_game};

/// Merges in parts that were written without knowing of the versions here.
pub(crate) fn merge(library: &mut Library, values: Vec<PartValue>) {
    values.into_iter().for_each(|value| merge_value(library, value, ExtraMoves::Keep));
}

fn merge_value(library: &mut Library, value: PartValue, extra_moves: ExtraMoves) {
    match value {
        PartValue::Game(record) => {
            let removed = library.past.removed.get(&record.id).copied();
            merge_game(library, &record, extra_moves);
            removed.into_iter().for_each(|ours| merge_removed(library, ours));
        }
        PartValue::Removed(theirs) => merge_removed(library, theirs),
        PartValue::Attempt(theirs) => {
            library.edit_attempt(theirs.task.clone(), |ours| ours.merge(&theirs));
        }
        PartValue::Scores(theirs) => {
            theirs.resets.iter().for_each(|reset| library.catch_up(reset.at));
            library.edit_scores().merge(theirs);
        }
        PartValue::Settings(settings) => library.edit_settings().merge(settings),
        PartValue::Deleted(_) | PartValue::Current { .. } => library.load(vec![value]),
    }
}

/// A game that one side has removed counts once, by its later ending. If the other has kept it, it
/// stays listed.
fn merge_removed(library: &mut Library, removed: GameSummary) {
    let kept = library.get(removed.id).map(|record| record.summary());
    let ours = kept.or_else(|| library.past.removed.get(&removed.id).copied());
    // On a tie, a result that one side has struck out stays so.
    let rank = |game: GameSummary| (game.changes.ending, game.result.is_none());
    if ours.map(rank) >= Some(rank(removed)) {
        return;
    }
    library.catch_up(removed.changes.moves);
    let Some(record) = library.edit(removed.id) else {
        return library.store(PartValue::Removed(removed));
    };
    record.changes = removed.changes;
    if record.result() != removed.result {
        record.carry_result(removed.result);
    }
}
