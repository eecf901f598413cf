//! Merging in a backup, which is another library.

use noughts::{Rung, Variant};
use strum::VariantArray;

use super::versions::{ExtraMoves, drop_duplicates};
use super::{merge_removed, merge_value};
use crate::library::{GameRecord, GameStatus, GameSummary, Library, Opponent, Part, ladder};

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
    /// The damage is in this row of the file, counted from 1.
    Damaged {
        row: usize,
    },
}

/// What a restore has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    /// How many games are new, or changed.
    pub(crate) games: usize,
    /// Each game whose Ladder the player now stands higher on, and the rung.
    pub(crate) raised: Vec<(Variant, Rung)>,
    /// A reset in the backup has lowered a score.
    pub(crate) has_reset: bool,
}

pub(crate) fn restore(library: &mut Library, mut backup: Library) -> Restored {
    let before = library.clone();
    discount_summed_games(library, &backup);
    discount_summed_games(&mut backup, &before);

    let extra_moves =
        if backup.device == library.device { ExtraMoves::Drop } else { ExtraMoves::Keep };
    let rest = [Part::Settings, Part::Scores].map(|part| backup.value(&part));
    for value in backup.contents().into_iter().chain(rest.into_iter().flatten()) {
        merge_value(library, value, extra_moves);
    }
    drop_duplicates(library);

    let mut raised = Vec::new();
    for &variant in Variant::VARIANTS {
        let [ours, theirs] = [&before, &backup].map(|it| ladder::record_for(it, variant));
        ladder::keep_the_higher(library, variant, ours, theirs);
        raised.extend((theirs.rung > ours.rung).then_some((variant, theirs.rung)));
    }

    let is_new = |now: &GameRecord| {
        now.has_begun() && before.get(now.id).is_none_or(|then| !looks_same(then, now))
    };
    let games = library.records().filter(|record| is_new(record)).count();
    // The backup's game in play opens only if nobody has moved or chosen an opponent here.
    let is_idle =
        !library.current.has_begun() && library.current.players.opponent == Opponent::Person;
    if is_idle && library.get(backup.current.id).is_some_and(|record| is_new(record)) {
        library.open(backup.current.id);
    }
    ladder::move_empty_game_to_own_rung(library);
    let mut keys = backup.past.scores.resets.iter().map(|reset| reset.score_key);
    let has_reset = keys.any(|key| {
        before.tally(key).games() > 0
            && library.past.scores.last_reset(key) > before.past.scores.last_reset(key)
    });
    Restored { games, raised, has_reset }
}

/// Keeps the games that `other` has only as part of a starting score from counting twice.
fn discount_summed_games(library: &mut Library, other: &Library) {
    let is_summed = |game: &GameSummary| {
        other.past.scores.has_summed(*game) && other.value(&Part::Game(game.id)).is_none()
    };
    let games = library.past.summaries().chain([library.current.summary()]);
    for game in Vec::from_iter(games.filter(is_summed)) {
        merge_removed(library, GameSummary { result: None, ..game });
    }
}

fn looks_same(a: &GameRecord, b: &GameRecord) -> bool {
    let is_finished = |record: &GameRecord| record.status == GameStatus::Finished;
    a.game.moves() == b.game.moves() && is_finished(a) == is_finished(b)
}
