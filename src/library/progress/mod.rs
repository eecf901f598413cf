//! How far the player has come, on the Ladder and in Learn.

mod attempt;
pub(crate) mod ladder;
mod learning;

pub(crate) use attempt::{Attempt, Bookmark, Task, TaskResult};
pub(crate) use learning::{FirstTry, Learning, add_mistakes};

use noughts::Variant;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::library::LadderRecord;

/// A suggestion that is made only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Offer {
    Ladder,
    UltimateLesson,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Each game's rung, without the steps of the kept games, which `ladder::record_for` adds.
    pub(crate) ladders: Vec<(Variant, LadderRecord)>,
    pub(crate) offered: Vec<Offer>,
    pub(crate) learning: Learning,
}

impl Progress {
    pub(super) fn ladder(&self, variant: Variant) -> LadderRecord {
        self.ladders.iter().find(|it| it.0 == variant).map_or(LadderRecord::START, |it| it.1)
    }

    pub(super) fn merge_ladder(&mut self, variant: Variant, ladder: LadderRecord) {
        match self.ladders.iter_mut().find(|it| it.0 == variant) {
            Some((_, held)) => *held = held.merged(ladder),
            None => self
                .ladders
                .insert(self.ladders.partition_point(|it| it.0 < variant), (variant, ladder)),
        }
    }

    /// Whether `offer` has not been made yet.
    pub(crate) fn is_due(&self, offer: Offer) -> bool {
        !self.offered.contains(&offer)
    }

    /// Merges each Ladder, the offers that were made, and the progress in Learn.
    pub(super) fn merge(&mut self, other: Self) {
        for (variant, ladder) in other.ladders {
            self.merge_ladder(variant, ladder);
        }
        let is_made = |offer: &Offer| self.offered.contains(offer) || other.offered.contains(offer);
        self.offered = Offer::VARIANTS.iter().copied().filter(is_made).collect();
        self.learning.merge(other.learning);
    }
}
