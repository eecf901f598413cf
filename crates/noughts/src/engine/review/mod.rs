//! Reviewing a game: the searches that judge its moves, and the text that comes of them.

mod annotations;
mod praise;
mod remarks;
mod reviewer;

pub use annotations::{Annotations, Improvement, Remark};
pub(super) use reviewer::Reviewer;
