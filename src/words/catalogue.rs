//! Looking up a message. The file is i18next's JSON: `{{name}}` is an argument, and a message
//! about a `count` has one key for each plural form, as in `moves_one` and `moves_other`.

use std::fmt::Display;
use std::sync::LazyLock;

use fnv::FnvHashMap;

type Arguments<'a> = &'a [(&'a str, &'a dyn Display)];

pub(super) static ENGLISH: LazyLock<FnvHashMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/locales/en.json"))
        .expect("the tests read this same file")
});

/// A message with its arguments, named as in `format!`: `t!("event.played", player, place = here)`.
/// A first argument of `count = …` also picks the plural form.
///
/// The key must be a literal, so that a test can check every use against the catalogue.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal, count = $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count: usize = $count;
        $crate::words::message(
            &$crate::words::plural($key, count),
            &[("count", &count), $((stringify!($name), &t!(@value $name $($value)?))),*],
        )
    }};
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::message($key, &[$((stringify!($name), &t!(@value $name $($value)?))),*])
    };
}
pub(crate) use t;

/// The key of the form that goes with `count`.
pub(crate) fn plural(key: &str, count: usize) -> String {
    format!("{key}_{}", if count == 1 { "one" } else { "other" })
}

/// Fills in the arguments in one pass, so that braces in a player's name stay text.
pub(crate) fn message(key: &str, arguments: Arguments) -> String {
    let mut rest = ENGLISH.get(key).map_or(key, String::as_str);
    let mut text = String::new();
    while let Some((before, name, after)) = next_argument(rest) {
        text += before;
        if let Some((_, value)) = arguments.iter().find(|(given, _)| *given == name) {
            text += &value.to_string();
        }
        rest = after;
    }
    text + rest
}

/// The text before the first argument, that argument's name, and the text after it.
pub(super) fn next_argument(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once("{{")?;
    let (name, after) = rest.split_once("}}")?;
    Some((before, name, after))
}
