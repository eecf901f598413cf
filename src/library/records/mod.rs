//! The player's games: each one's record, which is in play, which are kept, and what they score.

pub(super) mod archive;
pub(super) mod id;
pub(super) mod keeping;
pub(super) mod other_games;
pub(super) mod record;
pub(super) mod score;
pub(super) mod scoring;
pub(super) mod setup;
mod switching;
