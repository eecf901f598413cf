//! Games as players send and paste them. The keys themselves are read by [`noughts::notation`].

mod address;
mod digits;
mod fingerprint;
mod friend;
mod length;
mod link;
mod pasted;
mod recover;
#[cfg(test)]
mod tests;

pub(crate) use address::Address;
pub(crate) use digits::digit;
pub(crate) use fingerprint::fingerprint;
pub(crate) use friend::{FriendGameId, FriendLink, PairKey, Series};
pub(crate) use length::with_length;
pub(crate) use link::{Link, LinkError, is_too_long, read_draft, write_draft, write_game};
pub(crate) use pasted::{PasteError, read_pasted_game};
