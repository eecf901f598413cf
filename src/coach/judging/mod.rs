//! Judging a game, which is the worker's job. What comes of it is text, for [`Review`](super::Review).

mod praise;
mod remarks;
mod reviewer;

pub(crate) use remarks::SMALL_DROP;
pub(crate) use reviewer::{CHECK_NODES, Reviewer};
