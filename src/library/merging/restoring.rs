//! Merging in a backup, which is another library.

use noughts::{Rung, Variant};
use strum::VariantArray;

use super::merge_value;
use super::versions::{ExtraMoves, drop_duplicates};
use crate::library::{GameRecord, GameStatus, Library, Opponent, Part, ladder};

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

/// What a restore has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    /// How many games are new, or changed.
    pub(crate) games: usize,
    /// Each game whose Ladder the player now stands higher on, and the rung.
    pub(crate) raised: Vec<(Variant, Rung)>,
}

pub(crate) fn restore(library: &mut Library, mut backup: Library) -> Restored {
    let before = library.clone();
    take_from_start(library, &backup);
    take_from_start(&mut backup, &before);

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
    Restored { games, raised }
}

/// A game that only `other` knows may be in the starting scores here, and must not count twice.
fn take_from_start(library: &mut Library, other: &Library) {
    let games = other.past.summaries().chain([other.current.summary()]);
    let unknown: Vec<_> = games.filter(|it| library.value(&Part::Game(it.id)).is_none()).collect();
    let scores = library.edit_scores();
    unknown.into_iter().for_each(|game| _ = scores.take_from_start(game));
}

fn looks_same(a: &GameRecord, b: &GameRecord) -> bool {
    let is_finished = |record: &GameRecord| record.status == GameStatus::Finished;
    a.game.moves() == b.game.moves() && is_finished(a) == is_finished(b)
}
