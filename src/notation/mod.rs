//! The one text form of a game, `key=value&key=value`, shared by links, saves and the worker.
//!
//! A value's spelling is the one that its type derives with strum. Released spellings never change.

mod board;
#[cfg(feature = "page")]
mod digits;
mod error;
mod fields;
#[cfg(feature = "page")]
mod fingerprint;
#[cfg(feature = "page")]
mod friend;
#[cfg(feature = "page")]
mod link;
#[cfg(feature = "page")]
mod pasted;
#[cfg(feature = "page")]
mod recover;
#[cfg(test)]
mod tests;

pub(crate) use error::{NotationError, quote};
pub(crate) use fields::{Fields, Writer, write_moves};
#[cfg(feature = "page")]
pub(crate) use {
    digits::digit,
    fields::{play_moves, write_game},
    fingerprint::fingerprint,
    friend::{FriendGameId, FriendLink, PairKey, Series},
    link::{Link, LinkError, is_too_long, read_draft, write_draft},
    pasted::{PasteError, read_pasted_game},
    recover::{find_list, find_word, starts_with_word},
};
