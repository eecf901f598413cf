//! The packed form of a language. It leaves out the keys, which are a quarter of its size.
//!
//! The messages stand in the order of their English keys. Each is its text, and then the name and
//! the text of each of its forms, such as `few` or `in`. Learn's are packed apart from the rest.

use std::collections::BTreeMap;

/// ASCII's record separator ends a message, and its unit separator divides a message's fields.
pub const MESSAGE_END: char = '\u{1e}';
const FIELD_END: char = '\u{1f}';

/// A language's file, by key.
pub type Catalogue = BTreeMap<String, String>;

/// The starts of the keys that are downloaded with Learn, and so may be used nowhere else.
const LEARN_GROUPS: [&str; 9] =
    ["course", "goal", "idea", "lesson", "miss", "puzzle", "set", "solving", "worksheet"];
/// Each of these groups is packed as one message, with the rest of each key as a form's name. That
/// lets a lesson or a puzzle look up its text by name at run time.
const FAMILIES: [&str; 3] = ["idea", "lesson", "lesson-name"];

/// Splits a key into its message and its form. `None` for a key that only the scripts and the build
/// read, such as `shell.loading`.
pub fn split_key(key: &str) -> Option<(&str, Option<&str>)> {
    match (key.split_once('.'), key.split_once('_')) {
        (Some(("shell" | "language", _)), _) => None,
        (Some((group, member)), _) if FAMILIES.contains(&group) => Some((group, Some(member))),
        (_, Some((message, form))) => Some((message, Some(form))),
        (_, None) => Some((key, None)),
    }
}

pub fn is_for_learn(key: &str) -> bool {
    key.split('.').next().is_some_and(|group| LEARN_GROUPS.contains(&group))
}

/// Packs the messages with these keys, in order. One that the catalogue lacks is left empty.
pub fn pack(catalogue: &Catalogue, keys: &[&str]) -> Result<String, String> {
    if let Some((key, _)) = catalogue.iter().find(|(_, it)| it.contains([MESSAGE_END, FIELD_END])) {
        return Err(format!("{key} holds U+001E or U+001F, which no message may"));
    }
    let mut packed = String::new();
    for &key in keys {
        packed += catalogue.get(key).map_or("", String::as_str);
        for (other, text) in catalogue.iter().filter(|(other, _)| other.starts_with(key)) {
            if let Some((_, Some(form))) = split_key(other).filter(|&(message, _)| message == key) {
                packed += &format!("{FIELD_END}{form}{FIELD_END}{text}");
            }
        }
        packed.push(MESSAGE_END);
    }
    Ok(packed)
}

/// The text of one packed message, plain or in a form. `None` if it has no such text.
pub fn unpack<'a>(message: &'a str, form: Option<&str>) -> Option<&'a str> {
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
