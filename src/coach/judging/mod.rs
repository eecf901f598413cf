//! Judging a game, which is the worker's job. What comes of it is text, for [`Review`](super::Review).

mod praise;
mod remarks;
mod reviewer;

pub(crate) use remarks::SLIGHT_FALL;
pub(crate) use reviewer::{CHECK_NODES, Reviewer};
