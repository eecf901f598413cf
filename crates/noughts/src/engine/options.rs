//! What a caller decides about a search.

use std::time::Duration;

/// When a search stops. Only Ultimate needs one: the other games are solved, whatever the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// After about this long, so that a slow machine answers as soon as a fast one.
    Time(Duration),
    /// After about this many positions, so that the answer is the same each time.
    Nodes(u64),
}

/// A [`Limit`] with a seed. A limit by itself converts to this, with the seed 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchOptions {
    /// When to stop.
    pub limit: Limit,
    /// It decides among moves that are equally good, and it is a weak level's luck.
    pub seed: u64,
}

impl From<Limit> for SearchOptions {
    fn from(limit: Limit) -> Self {
        Self { limit, seed: 0 }
    }
}
