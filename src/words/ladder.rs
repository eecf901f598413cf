//! What is said of the Ladder.

use std::cmp::Ordering;

use super::{sentences, t};
use crate::game::Rung;
use crate::library::Offer;
use crate::state::State;

pub(super) fn description(state: &State) -> String {
    let best = state.ladder().best.map(|rung| t!("ladder.best", rung));
    let rung = t!("ladder.rung", rung = state.record().setup().rung, top = Rung::HIGHEST);
    sentences([rung, best.unwrap_or_else(|| t!("ladder.about"))])
}

/// What the game that has just ended means for the Ladder, if anything.
pub(super) fn news(state: &State) -> Option<String> {
    if state.mode.offer == Some(Offer::Ladder) {
        return Some(t!("ladder.offer"));
    }
    let record = state.record();
    let has_counted = state.mode.has_just_moved && record.game.is_over() && record.scoring.counts();
    let rung = state.ladder().rung;
    (has_counted && record.setup().is_on_ladder()).then(|| match rung.cmp(&record.setup().rung) {
        Ordering::Greater => t!("ladder.up", rung),
        Ordering::Equal => t!("ladder.stay", rung),
        Ordering::Less => t!("ladder.down", rung),
    })
}
