//! How each rung of the Ladder plays.
//!
//! A weaker rung looks less far ahead and judges less exactly, but never overlooks a result within
//! its depth. No rung depends on the clock. `scripts/bench ladder` measures the steps.

use super::levels::LookDepth;
use crate::game::Rung;
use crate::rules::Variant;

#[derive(Clone, Copy)]
pub(super) enum RungStyle {
    /// It sees every win and loss within this depth, and none beyond.
    Looks(LookDepth),
    /// It searches so many nodes, and misjudges each move by up to so many points.
    Searches { nodes: u32, error: i32 },
}

/// Depths, in quarters of a ply. Perfect play needs 24 in Classic, 36 in Misère and 68 in
/// Vanishing.
const CLASSIC: [u8; Rung::COUNT] = [5, 6, 7, 8, 10, 12, 13, 14, 16, 19, 22, 23];
const MISERE: [u8; Rung::COUNT] = [1, 2, 3, 4, 9, 10, 12, 16, 18, 20, 26, 30];

const VANISHING: [u8; Rung::COUNT] = [5, 6, 7, 8, 10, 12, 16, 20, 24, 32, 40, 48];

/// The rungs of 5x5. The top ones have little error, since a deep search finds most moves to be
/// draws, and an error would then outweigh its preference for attack.
const FIVE_BY_FIVE: [RungStyle; Rung::COUNT] = [
    looks(5),
    looks(6),
    looks(8),
    looks(10),
    looks(12),
    searches(1, 240),
    searches(1, 60),
    searches(200, 50),
    searches(800, 40),
    searches(2000, 20),
    searches(5000, 4),
    searches(40_000, 0),
];

const ULTIMATE: [RungStyle; Rung::COUNT] = [
    looks(5),
    looks(8),
    searches(1, 560),
    searches(1, 280),
    searches(1, 130),
    searches(40, 110),
    searches(150, 70),
    searches(600, 45),
    searches(2500, 30),
    searches(10_000, 20),
    searches(50_000, 12),
    searches(300_000, 8),
];

const fn looks(quarters: u8) -> RungStyle {
    RungStyle::Looks(LookDepth { quarters })
}

const fn searches(nodes: u32, error: i32) -> RungStyle {
    RungStyle::Searches { nodes, error }
}

pub(super) fn style(rung: Rung, variant: Variant) -> RungStyle {
    match variant {
        Variant::Classic => looks(CLASSIC[rung.index()]),
        Variant::Misere => looks(MISERE[rung.index()]),
        Variant::Vanishing => looks(VANISHING[rung.index()]),
        Variant::FiveByFive => FIVE_BY_FIVE[rung.index()],
        Variant::Ultimate => ULTIMATE[rung.index()],
    }
}
