//! What is said of the Ladder.

use std::cmp::Ordering;

use noughts::Rung;

use crate::library::{GameRecord, Library, OffLadder, Offer, ladder};
use crate::state::play::Play;
use crate::words::{sentences, t};

/// The rung that the game is played against, if it is one of the Ladder's.
pub(super) fn rung(record: &GameRecord) -> Option<String> {
    Some(t!("ladder.rung", rung = record.ladder_rung()?, top = Rung::HIGHEST))
}

pub(super) fn description(library: &Library) -> String {
    let best = ladder::current_record(library).best.map(|rung| t!("ladder.best", rung));
    let about = || ladder::why_not_counted(library).is_none().then(|| t!("ladder.about"));
    sentences([rung(library.current()), best.or_else(about)].map(Option::unwrap_or_default))
}

/// What a finished game means for the Ladder, if anything.
pub(super) fn news(play: &Play, library: &Library) -> Option<String> {
    if play.offer == Some(Offer::Ladder) {
        return Some(t!("ladder.offer"));
    }
    let (record, rung) = (library.current(), ladder::current_record(library).rung);
    let played = record.ladder_rung().filter(|_| record.game.is_over())?;
    if !ladder::has_just_moved_rung(library) {
        return Some(t!("ladder.stay", rung)).filter(|_| play.has_just_moved);
    }
    Some(match rung.cmp(&played) {
        Ordering::Greater => t!("ladder.up", rung),
        Ordering::Equal => t!("ladder.stay", rung),
        Ordering::Less => t!("ladder.down", rung),
    })
}

/// Why a game that is scored will not move the rung, if it will not.
pub(super) fn off_ladder(library: &Library) -> Option<String> {
    Some(match ladder::why_not_counted(library)? {
        OffLadder::Linked => t!("ladder.off.linked"),
        OffLadder::OtherRung(rung) => t!("ladder.off.other-rung", rung),
        OffLadder::HasCounted => t!("ladder.off.counted"),
    })
}
