//! The player's games: each one's record, which is in play, and what they score.

pub(super) mod id;
pub(super) mod past;
pub(super) mod record;
pub(super) mod removing;
pub(super) mod score;
pub(super) mod scores;
pub(super) mod scoring;
pub(super) mod setup;
mod switching;
