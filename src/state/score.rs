//! Results, kept apart for each game and each kind of opponent.

use crate::game::Level;
use crate::rules::Variant;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The computer's level, or `None` for two players.
pub(crate) type Rival = Option<Level>;

/// A result as the person sees it, or X when two people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Column {
    Wins,
    Draws,
    Losses,
}

/// Counts, indexed by [`Column`].
pub(crate) type Tally = [u32; 3];

/// Whether a game is in the score. One that is replayed to another end is moved, not added again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counted {
    NotYet,
    As(Rival, Column),
    /// It arrived finished, or its score has since been reset.
    Never,
}

/// Tallies by variant, then by rival with two players first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score([[Tally; 1 + Level::VARIANTS.len()]; Variant::VARIANTS.len()]);

impl Score {
    pub(crate) fn tally(&self, variant: Variant, rival: Rival) -> Tally {
        self.0[variant as usize][rival_slot(rival)]
    }

    pub(super) fn tally_mut(&mut self, variant: Variant, rival: Rival) -> &mut Tally {
        &mut self.0[variant as usize][rival_slot(rival)]
    }

    /// Adds one result, or with `by` of -1 takes it back.
    pub(super) fn count(&mut self, variant: Variant, counted: Counted, by: i32) {
        if let Counted::As(rival, column) = counted {
            let count = &mut self.tally_mut(variant, rival)[column as usize];
            *count = count.saturating_add_signed(by);
        }
    }
}

fn rival_slot(rival: Rival) -> usize {
    rival.map_or(0, |level| 1 + level as usize)
}
