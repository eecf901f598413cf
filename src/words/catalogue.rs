//! Looking up a message. The files are i18next's JSON, which `docs/languages.md` describes.
//!
//! `build.rs` numbers the messages, and the compiler turns each key into its number. So the page
//! holds no keys, and fetches nothing before it can speak English.

use std::cell::RefCell;
use std::fmt::{Display, Write};

use noughts_messages::{MESSAGE_END, unpack};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message's arguments: their names, each followed by a space, and their values in that order.
type Arguments<'a> = (&'a str, &'a [&'a dyn Argument]);

const NO_ARGUMENTS: Arguments = ("", &[]);

thread_local! {
    /// The packed English messages, by number.
    static ENGLISH_WORDS: Vec<&'static str> = ENGLISH.split_terminator(MESSAGE_END).collect();
    /// Learn's packed messages, by number. Their file has English for any that its language lacks.
    static LEARN_WORDS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    /// The language in use. `None` for English, which also fills in for any missing message.
    static TRANSLATION: RefCell<Option<Translation>> = const { RefCell::new(None) };
}

struct Translation {
    /// The packed messages, by number.
    messages: Vec<String>,
    grammar: Box<dyn Grammar>,
}

/// A language's rules for plurals and lists, which its file does not hold.
pub(crate) trait Grammar {
    /// One of Unicode's plural categories, such as `few`.
    fn plural(&self, count: usize) -> String;
    fn list(&self, items: &[String], conjunction: Conjunction) -> String;
}

/// Sets the language from a packed text. An incomplete text gives English.
pub(crate) fn set_language(packed: &str, grammar: impl Grammar + 'static) {
    let messages = split(packed, FIRST_OF_LEARN);
    TRANSLATION.set(messages.map(|messages| Translation { messages, grammar: Box::new(grammar) }));
}

/// Sets Learn's messages from a packed text. Returns `false`, and changes nothing, if the text is
/// incomplete.
pub(super) fn set_learn_words(packed: &str) -> bool {
    let messages = split(packed, const { KEYS.len() - FIRST_OF_LEARN });
    messages.map(|messages| LEARN_WORDS.set(messages)).is_some()
}

fn split(packed: &str, count: usize) -> Option<Vec<String>> {
    let messages: Vec<_> = packed.split_terminator(MESSAGE_END).map(String::from).collect();
    (messages.len() == count && packed.ends_with(MESSAGE_END)).then_some(messages)
}

/// A message, by its number.
#[derive(Clone, Copy)]
pub(crate) struct Message(usize);

impl Message {
    /// The message with this key. Call it in a `const` block, where a key that `en.json` lacks
    /// stops the build.
    pub(crate) const fn with_key(key: &str) -> Self {
        let mut number = 0;
        while !is_same(KEYS[number].as_bytes(), key.as_bytes()) {
            number += 1;
            assert!(number < KEYS.len(), "en.json has no such key");
        }
        Self(number)
    }

    pub(crate) fn text(self) -> String {
        self.fill("", &[])
    }

    pub(crate) fn fill(self, names: &str, values: &[&dyn Argument]) -> String {
        let arguments = (names, values);
        self.translated(None, arguments).unwrap_or_else(|| self.in_english(None, arguments))
    }

    pub(crate) fn fill_plural(self, count: usize, names: &str, values: &[&dyn Argument]) -> String {
        let form = TRANSLATION.with_borrow(|it| Some(it.as_ref()?.grammar.plural(count)));
        form.and_then(|form| self.translated(Some(&form), (names, values))).unwrap_or_else(|| {
            self.in_english(Some(if count == 1 { "one" } else { "other" }), (names, values))
        })
    }

    /// One message of a family such as `lesson`, by the rest of its key. Empty if there is none.
    pub(super) fn member(self, member: &str) -> String {
        self.translated(Some(member), NO_ARGUMENTS)
            .unwrap_or_else(|| self.in_english(Some(member), NO_ARGUMENTS))
    }

    fn translated(self, form: Option<&str>, arguments: Arguments) -> Option<String> {
        let filled = |packed: &String| Some(fill(unpack(packed, form)?, arguments));
        match self.0.checked_sub(FIRST_OF_LEARN) {
            Some(number) => LEARN_WORDS.with_borrow(|messages| filled(messages.get(number)?)),
            None => TRANSLATION.with_borrow(|it| filled(&it.as_ref()?.messages[self.0])),
        }
    }

    fn in_english(self, form: Option<&str>, arguments: Arguments) -> String {
        if self.0 >= FIRST_OF_LEARN {
            return self.translated(form, arguments).unwrap_or_default();
        }
        let packed = ENGLISH_WORDS.with(|messages| messages[self.0]);
        fill(unpack(packed, form).unwrap_or_default(), arguments)
    }
}

/// Compares two keys, since `==` on slices cannot yet be used in a constant.
const fn is_same(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([], []) => true,
        ([a, a_rest @ ..], [b, b_rest @ ..]) => *a == *b && is_same(a_rest, b_rest),
        _ => false,
    }
}

/// A message with its arguments, named as in `format!`: `t!("event.played", player, place = here)`.
/// A first argument of `count = …` also picks the plural form.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal, count = $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count: usize = $count;
        const { $crate::words::Message::with_key($key) }.fill_plural(
            count,
            concat!("count ", $(stringify!($name), " "),*),
            &[&count, $(&t!(@value $name $($value)?)),*],
        )
    }};
    ($key:literal) => {
        $crate::words::Message::text(const { $crate::words::Message::with_key($key) })
    };
    ($key:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::words::Message::fill(
            const { $crate::words::Message::with_key($key) },
            concat!($(stringify!($name), " "),+),
            &[$(&t!(@value $name $($value)?)),+],
        )
    };
}
pub(crate) use t;

/// Like [`t`], but it gives a [`Phrase`], which a sentence can then inflect.
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        Phrase {
            message: const { $crate::words::Message::with_key($key) },
            names: concat!($(stringify!($name), " "),*),
            values: vec![$(Box::new($value)),*],
        }
    };
}
pub(super) use phrase;

/// What fills an argument. `{{board, in}}` asks it for the form `in`.
pub(crate) trait Argument {
    fn append_to(&self, text: &mut String, form: Option<&str>);
}

impl<T: Display> Argument for T {
    fn append_to(&self, text: &mut String, _: Option<&str>) {
        // Writing to a `String` cannot fail.
        let _ = write!(text, "{self}");
    }
}

/// A place's name, which is put into words only once a sentence has said what form it needs.
pub(crate) struct Phrase {
    pub(super) message: Message,
    pub(super) names: &'static str,
    pub(super) values: Vec<Box<dyn Argument>>,
}

impl Phrase {
    fn in_form(&self, form: Option<&str>) -> String {
        let (names, values) =
            (self.names, &Vec::from_iter(self.values.iter().map(Box::as_ref))[..]);
        let inflected = form.and_then(|form| self.message.translated(Some(form), (names, values)));
        inflected.unwrap_or_else(|| self.message.fill(names, values))
    }
}

impl Argument for Phrase {
    fn append_to(&self, text: &mut String, form: Option<&str>) {
        *text += &self.in_form(form);
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.in_form(None)
    }
}

/// The word before a list's last item.
#[derive(Clone, Copy)]
pub(crate) enum Conjunction {
    And,
    Or,
}

/// Places, as in "top left, centre or top right". The form that a sentence asks for goes to each.
pub(super) struct List(Vec<Phrase>, Conjunction);

impl List {
    /// `None` if there are no items, since no sentence can be made of that.
    pub(super) fn of(
        items: impl Iterator<Item = Phrase>,
        conjunction: Conjunction,
    ) -> Option<Self> {
        Some(Self(items.collect(), conjunction)).filter(|Self(items, _)| !items.is_empty())
    }
}

impl Argument for List {
    fn append_to(&self, text: &mut String, form: Option<&str>) {
        let Self(items, conjunction) = self;
        let items: Vec<_> = items.iter().map(|item| item.in_form(form)).collect();
        let translated =
            TRANSLATION.with_borrow(|it| Some(it.as_ref()?.grammar.list(&items, *conjunction)));
        *text += &translated.unwrap_or_else(|| match (&items[..], conjunction) {
            ([rest @ .., last], Conjunction::And) if !rest.is_empty() => {
                rest.join(", ") + " and " + last
            }
            ([rest @ .., last], Conjunction::Or) if !rest.is_empty() => {
                rest.join(", ") + " or " + last
            }
            _ => items.concat(),
        });
    }
}

/// Fills in a template's arguments. It makes one pass, so that braces in a player's name stay text.
fn fill(mut template: &str, (names, values): Arguments) -> String {
    let mut text = String::with_capacity(2 * template.len());
    while let Some((before, argument, after)) = next_argument(template) {
        text += before;
        let (name, form) = argument.split_once(',').unzip();
        if let Some((_, value)) =
            names.split(' ').zip(values).find(|it| it.0 == name.unwrap_or(argument))
        {
            value.append_to(&mut text, form.map(str::trim_ascii));
        }
        template = after;
    }
    text + template
}

/// The text before the first argument, that argument, and the text after it.
pub(super) fn next_argument(template: &str) -> Option<(&str, &str, &str)> {
    let find_pair = |text: &str, brace| text.as_bytes().windows(2).position(|it| it == [brace; 2]);
    let (before, rest) = template.split_at(find_pair(template, b'{')?);
    let end = find_pair(rest, b'}')?;
    Some((before, &rest[2..end], &rest[end + 2..]))
}
