//! Local storage. All of an owner's GitHub Pages sites share it, so every key is prefixed.
//!
//! This goes through `web_sys` because gloo-storage throws when storage is blocked.

use gloo::utils::window;
use web_sys::Storage;

const SAVE_KEY: &str = "noughts:save";

/// Storage is blocked or full.
pub(crate) struct Unavailable;

fn storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

pub(crate) fn read() -> Option<String> {
    storage().ok()?.get_item(SAVE_KEY).ok()?
}

pub(crate) fn write(text: &str) -> Result<(), Unavailable> {
    storage()?.set_item(SAVE_KEY, text).map_err(|_| Unavailable)
}

/// Keeps `text` under the first spare key, unless it is kept already.
pub(crate) fn set_aside(text: &str) -> Result<(), Unavailable> {
    let storage = storage()?;
    for number in 1usize.. {
        let key = format!("noughts:kept:{number}");
        match storage.get_item(&key).map_err(|_| Unavailable)? {
            None => return storage.set_item(&key, text).map_err(|_| Unavailable),
            Some(kept) if kept == text => break,
            Some(_) => {}
        }
    }
    Ok(())
}
