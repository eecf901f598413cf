//! Stored text that could not be read. It stays until the player downloads or discards it.

use super::keys::{self, KEPT};
use super::{ReadError, Storage, Unavailable, read};

/// Each unreadable text, with its key.
pub(super) fn collect(storage: &impl Storage) -> Vec<(String, String)> {
    let is_unreadable = |(key, text): &(String, String)| match keys::part_at(key) {
        Some(part) => matches!(read(&part, text), Err(ReadError::Damaged)),
        None => key.starts_with(KEPT),
    };
    storage
        .entries(keys::is_in_save)
        .unwrap_or_default()
        .into_iter()
        .filter(is_unreadable)
        .collect()
}

/// Moves the text at `key` to a spare key. A copy might not fit, so the original goes first.
pub(super) fn set_aside(storage: &impl Storage, key: &str, text: &str) -> Result<(), Unavailable> {
    storage.remove(key);
    keep(storage, text).or_else(|full| storage.set(key, text).and(Err(full)))
}

pub(super) fn keep(storage: &impl Storage, text: &str) -> Result<(), Unavailable> {
    let mut keys = (1..u32::MAX).map(|number| format!("{KEPT}{number}"));
    let spare = keys.find(|key| storage.get(key).is_none_or(|kept| kept == text));
    storage.set(&spare.ok_or(Unavailable)?, text)
}
