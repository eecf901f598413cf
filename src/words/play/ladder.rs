//! What is said of the Ladder.

use std::cmp::Ordering;

use noughts::Rung;

use crate::library::ladder::{self, LadderStep};
use crate::library::{GameRecord, Library, OffLadder, Offer};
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

/// What a game that has just ended means for the Ladder, if anything.
pub(super) fn news(play: &Play, library: &Library) -> Option<String> {
    ladder::last_step(library).map(ladder_step).or_else(|| news_without_step(play, library))
}

/// The news of an ending that has made no step, and so has no picture of the rungs.
pub(super) fn news_without_step(play: &Play, library: &Library) -> Option<String> {
    let stays = library.current().ladder_rung().is_some()
        && library.current().game.is_over()
        && play.has_just_moved
        && ladder::last_step(library).is_none();
    if play.offer == Some(Offer::Ladder) {
        Some(t!("ladder.offer"))
    } else {
        stays.then(|| t!("ladder.stay", rung = ladder::current_record(library).rung))
    }
}

pub(crate) fn ladder_step(LadderStep { from, to: rung }: LadderStep) -> String {
    match rung.cmp(&from) {
        Ordering::Greater => t!("ladder.up", rung),
        Ordering::Equal => t!("ladder.stay", rung),
        Ordering::Less => t!("ladder.down", rung),
    }
}

/// Why a game that is scored will not move the rung, if it will not.
pub(super) fn off_ladder(library: &Library) -> Option<String> {
    Some(match ladder::why_not_counted(library)? {
        OffLadder::Linked => t!("ladder.off.linked"),
        OffLadder::OtherRung(rung) => t!("ladder.off.other-rung", rung),
        OffLadder::HasCounted => t!("ladder.off.counted"),
    })
}
