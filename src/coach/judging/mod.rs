//! Reviews a game with the engine, and writes the result as text.

mod praise;
mod remarks;
mod reviewer;

pub(crate) use remarks::SMALL_DROP;
pub(crate) use reviewer::{CHECK_NODES, Reviewer};
