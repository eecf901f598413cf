//! Games as players send them. The keys themselves are read by [`noughts::notation`].

mod address;
mod fingerprint;
mod friend;
mod length;
mod link;
mod recover;
mod secret;
#[cfg(test)]
mod tests;

pub(crate) use address::Address;
pub(crate) use fingerprint::fingerprint;
pub(crate) use friend::{FriendGameId, FriendLink, PairKey, Series};
pub(crate) use length::with_length;
pub(crate) use link::{Link, LinkError, is_too_long, read_draft, write_draft, write_game};
pub(crate) use secret::Secret;
