//! The one text form of a game, `key=value&key=value`, shared by links, saves and the worker.

mod fault;
mod fields;
mod keyword;
mod link;
#[cfg(test)]
mod tests;

pub(crate) use fault::Fault;
pub(crate) use fields::{Fields, Writer};
pub(crate) use keyword::Keyword;
pub(crate) use link::Link;
