use serde::{Deserialize, Serialize};

use super::{Printed, VERSION, Word};
use crate::game::Rung;
use crate::library::{Climb, Offer, Progress};
use crate::rules::Variant;

/// A game, the rung to play next, and the highest that has been beaten.
type StoredClimb = (Word<Variant>, Printed<Rung>, Option<Printed<Rung>>);

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct StoredProgress {
    version: u64,
    ladders: Vec<StoredClimb>,
    offered: Vec<Word<Offer>>,
}

impl From<&Progress> for StoredProgress {
    fn from(progress: &Progress) -> Self {
        let ladder =
            |climb: &Climb| (Word(climb.variant), Printed(climb.rung), climb.best.map(Printed));
        Self {
            version: VERSION,
            ladders: progress.climbs.iter().map(ladder).collect(),
            offered: progress.offered.iter().copied().map(Word).collect(),
        }
    }
}

impl From<StoredProgress> for Progress {
    fn from(stored: StoredProgress) -> Self {
        let climbs = stored.ladders.into_iter().map(|(Word(variant), Printed(rung), best)| Climb {
            variant,
            rung,
            best: best.map(|Printed(best)| best),
        });
        Self {
            climbs: climbs.collect(),
            offered: stored.offered.into_iter().map(|Word(offer)| offer).collect(),
        }
    }
}
