//! A language without its keys, which are a quarter of its size. `build.rs` packs, and the page
//! unpacks, so both include this file.
//!
//! The messages stand in the order of their English keys. Each is its text, and then the name and
//! the text of each of its forms, such as `few` or `in`.

#![allow(dead_code, reason = "the build script and the page each use one half")]

use std::collections::BTreeMap;

/// ASCII's record and unit separators.
pub(crate) const MESSAGE_END: char = '\u{1e}';
const FIELD_END: char = '\u{1f}';

/// A language's file, by key.
pub(crate) type Catalogue = BTreeMap<String, String>;

/// The key less any form. `None` for what belongs to the page around the game.
pub(crate) fn message_key(key: &str) -> Option<&str> {
    key.split('_').next().filter(|_| !key.starts_with("shell.") && !key.starts_with("language."))
}

/// A message that the catalogue lacks is left empty.
pub(crate) fn pack(catalogue: &Catalogue, keys: &[&str]) -> Result<String, String> {
    if let Some((key, _)) = catalogue.iter().find(|(_, it)| it.contains([MESSAGE_END, FIELD_END])) {
        return Err(format!("{key} holds U+001E or U+001F, which no message may"));
    }
    let mut packed = String::new();
    for &key in keys {
        packed += catalogue.get(key).map_or("", String::as_str);
        for (other, text) in catalogue {
            if let Some(form) = other.strip_prefix(key).and_then(|rest| rest.strip_prefix('_')) {
                packed += &format!("{FIELD_END}{form}{FIELD_END}{text}");
            }
        }
        packed.push(MESSAGE_END);
    }
    Ok(packed)
}

/// The text of one packed message, plain or in a form. `None` if it has no such text.
pub(crate) fn unpack<'a>(message: &'a str, form: Option<&str>) -> Option<&'a str> {
    let mut fields = message.split(FIELD_END);
    let mut text = fields.next()?;
    if let Some(form) = form {
        while fields.next()? != form {
            fields.next();
        }
        text = fields.next()?;
    }
    Some(text).filter(|text| !text.is_empty())
}
