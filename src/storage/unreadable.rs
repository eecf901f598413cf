//! Stored text that could not be read. It stays until the player downloads or discards it.

use super::keys::{self, KEPT};
use super::{ReadError, Storage, Unavailable, read};
use crate::library::Library;

pub(super) fn exists(storage: &impl Storage, library: &Library) -> bool {
    let has_kept = storage.keys().is_ok_and(|keys| keys.iter().any(|key| key.starts_with(KEPT)));
    has_kept || (is_version_1_damaged(library) && storage.get(keys::VERSION_1).is_some())
}

/// Each unreadable text, with its key.
pub(super) fn collect(storage: &impl Storage, library: &Library) -> Vec<(String, String)> {
    let is_unreadable = |(key, text): &(String, String)| match keys::part_at(key) {
        Some(part) => matches!(read(part, text), Err(ReadError::Damaged)),
        None => key.starts_with(KEPT) || (key == keys::VERSION_1 && is_version_1_damaged(library)),
    };
    let stored = storage.keys().unwrap_or_default().into_iter();
    stored
        .filter_map(|key| storage.get(&key).map(|text| (key, text)))
        .filter(is_unreadable)
        .collect()
}

/// Removes all unreadable text from storage, and returns it.
pub(super) fn discard(storage: &impl Storage, library: &Library) -> Vec<(String, String)> {
    let texts = collect(storage, library);
    texts.iter().for_each(|(key, _)| storage.remove(key));
    texts
}

/// Stores discarded texts again, under spare keys, since their old keys may be in use.
pub(super) fn put_back(
    storage: &impl Storage,
    texts: &[(String, String)],
) -> Result<(), Unavailable> {
    texts.iter().try_for_each(|(_, text)| keep(storage, text))
}

/// Moves the text at `key` to a spare key. A copy might not fit, so the original goes first.
pub(super) fn set_aside(storage: &impl Storage, key: &str, text: &str) -> Result<(), Unavailable> {
    storage.remove(key);
    keep(storage, text).or_else(|full| storage.set(key, text).and(Err(full)))
}

fn keep(storage: &impl Storage, text: &str) -> Result<(), Unavailable> {
    let mut keys = (1..u32::MAX).map(|number| format!("{KEPT}{number}"));
    let spare = keys.find(|key| storage.get(key).is_none_or(|kept| kept == text));
    storage.set(&spare.ok_or(Unavailable)?, text)
}

fn is_version_1_damaged(library: &Library) -> bool {
    library.archive().import.as_ref().is_some_and(|imported| imported.is_damaged)
}
