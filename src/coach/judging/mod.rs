//! Judging a game, which is the worker's job. What comes of it is text, for [`Review`](super::Review).

mod praise;
mod remarks;
mod reviewer;

#[cfg(feature = "tools")]
pub(crate) use reviewer::CHECK_NODES;
pub(crate) use reviewer::Reviewer;
