//! What is said of the Ladder.

use std::cmp::Ordering;

use crate::game::Rung;
use crate::library::{Library, Offer};
use crate::state::play::Play;
use crate::words::{sentences, t};

pub(super) fn description(library: &Library) -> String {
    let best = library.ladder().best.map(|rung| t!("ladder.best", rung));
    let rung = t!("ladder.rung", rung = library.current().players.rung, top = Rung::HIGHEST);
    sentences([rung, best.unwrap_or_else(|| t!("ladder.about"))])
}

/// What the game that has just ended means for the Ladder, if anything.
pub(super) fn news(play: &Play, library: &Library) -> Option<String> {
    if play.offer == Some(Offer::Ladder) {
        return Some(t!("ladder.offer"));
    }
    let record = library.current();
    let has_counted = play.has_just_moved && record.game.is_over() && record.scoring.counts();
    let rung = library.ladder().rung;
    (has_counted && record.setup().is_on_ladder()).then(|| match rung.cmp(&record.players.rung) {
        Ordering::Greater => t!("ladder.up", rung),
        Ordering::Equal => t!("ladder.stay", rung),
        Ordering::Less => t!("ladder.down", rung),
    })
}
