//! Looking up a message. The files are i18next's JSON, which `docs/languages.md` describes.

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::LazyLock;

use fnv::FnvHashMap;

type Messages = FnvHashMap<String, String>;
type Arguments<'a> = &'a [(&'a str, &'a dyn Argument)];

/// Each language's code, and its own name.
pub(crate) const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub(super) static ENGLISH: LazyLock<Messages> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/locales/en.json"))
        .expect("the tests read this same file")
});

thread_local! {
    /// English is behind it, for any message that it lacks.
    static LANGUAGE: RefCell<(Messages, Box<dyn Grammar>)> = RefCell::new((Messages::default(), Box::new(English)));
}

/// What a language's file does not say.
pub(crate) trait Grammar {
    /// One of Unicode's plural categories, such as `few`.
    fn plural(&self, count: usize) -> String;
    fn list(&self, items: &[String]) -> String;
}

struct English;

impl Grammar for English {
    fn plural(&self, count: usize) -> String {
        if count == 1 { "one" } else { "other" }.to_owned()
    }

    fn list(&self, items: &[String]) -> String {
        items.join(", ")
    }
}

/// From now on, messages come from this file. Any text that is not one gives English.
pub(crate) fn set_language(file: &str, grammar: impl Grammar + 'static) {
    let mut messages: Messages = serde_json::from_str(file).unwrap_or_default();
    // The keys are a quarter of the download, so a release has a line for each English key instead.
    if let Some(lines) = messages.remove("lines") {
        let mut keys: Vec<_> = ENGLISH.keys().cloned().collect();
        keys.sort_unstable();
        messages.extend(
            keys.into_iter()
                .zip(lines.lines().map(String::from))
                .filter(|(_, text)| !text.is_empty()),
        );
    }
    messages.retain(|_, text| !text.is_empty());
    LANGUAGE.set((messages, Box::new(grammar)));
}

/// A message with its arguments, named as in `format!`: `t!("event.played", player, place = here)`.
/// A first argument of `count = …` also picks the plural form.
///
/// The key must be a literal, so that a test can check every use against the catalogue.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal, count = $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count: usize = $count;
        $crate::words::plural($key, count, &[("count", &count), $((stringify!($name), &t!(@value $name $($value)?))),*])
    }};
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::message($key, &[$((stringify!($name), &t!(@value $name $($value)?))),*])
    };
}
pub(crate) use t;

/// As [`t`], but it gives a [`Phrase`].
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        Phrase { key: $key, arguments: vec![$((stringify!($name), Box::new($value))),*] }
    };
}
pub(super) use phrase;

/// What fills an argument. `{{board, in}}` asks it for the form `in`.
pub(crate) trait Argument {
    fn in_form(&self, form: Option<&str>) -> String;
}

impl<T: Display> Argument for T {
    fn in_form(&self, _: Option<&str>) -> String {
        self.to_string()
    }
}

/// A place's name, which is put into words only once a sentence has said what form it needs.
pub(crate) struct Phrase {
    pub(super) key: &'static str,
    pub(super) arguments: Vec<(&'static str, Box<dyn Argument>)>,
}

impl Argument for Phrase {
    fn in_form(&self, form: Option<&str>) -> String {
        let arguments: Vec<_> =
            self.arguments.iter().map(|(name, value)| (*name, &**value)).collect();
        let bent = form.and_then(|form| translated(&format!("{}_{form}", self.key), &arguments));
        bent.unwrap_or_else(|| message(self.key, &arguments))
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.in_form(None)
    }
}

pub(crate) fn message(key: &str, arguments: Arguments) -> String {
    translated(key, arguments)
        .unwrap_or_else(|| fill(ENGLISH.get(key).map_or(key, String::as_str), arguments))
}

pub(crate) fn plural(key: &str, count: usize, arguments: Arguments) -> String {
    let key_by = |grammar: &dyn Grammar| format!("{key}_{}", grammar.plural(count));
    let own_key = LANGUAGE.with_borrow(|(_, grammar)| key_by(&**grammar));
    translated(&own_key, arguments).unwrap_or_else(|| message(&key_by(&English), arguments))
}

/// Things of one kind, as in "top left, centre".
pub(super) fn list(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let items: Vec<_> = items.into_iter().map(Into::into).collect();
    LANGUAGE.with_borrow(|(_, grammar)| grammar.list(&items))
}

fn translated(key: &str, arguments: Arguments) -> Option<String> {
    LANGUAGE.with_borrow(|(messages, _)| Some(fill(messages.get(key)?, arguments)))
}

/// In one pass, so that braces in a player's name stay text.
fn fill(mut template: &str, arguments: Arguments) -> String {
    let mut text = String::with_capacity(2 * template.len());
    while let Some((before, argument, after)) = next_argument(template) {
        text += before;
        let (name, form) = argument.split_once(", ").unzip();
        if let Some((_, value)) =
            arguments.iter().find(|(given, _)| *given == name.unwrap_or(argument))
        {
            text += &value.in_form(form);
        }
        template = after;
    }
    text + template
}

/// The text before the first argument, that argument, and the text after it.
pub(super) fn next_argument(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once("{{")?;
    let (argument, after) = rest.split_once("}}")?;
    Some((before, argument, after))
}
