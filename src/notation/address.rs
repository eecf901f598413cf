//! An address's keys and values, found in whatever mail, chat and retyping have made of it.

use noughts_text::{decode, is_digit, start_of};

use super::is_too_long;

/// A fragment or a query, decoded and split once. A key is any word before an `=`.
pub(crate) struct Address {
    /// The text, decoded.
    pub(super) text: String,
    /// Each key in lower case, with all the text that follows it up to the next key.
    pub(super) pairs: Vec<(String, String)>,
    pub(super) is_too_long: bool,
    /// The word at the very start, such as `learn`, in lower case.
    pub(crate) first_word: String,
}

impl Address {
    /// Parses a fragment or a query, without its `#` or `?`.
    pub(crate) fn parse(raw: &str) -> Self {
        let text = decode(raw);
        Self {
            pairs: split_pairs(once_if_doubled(&text)),
            text,
            is_too_long: is_too_long(raw),
            first_word: start_of(raw, |c| c.is_ascii_alphanumeric()).to_ascii_lowercase(),
        }
    }

    /// The value of `key`, in lower case. `None` if the key is absent, and `Some(None)` if its
    /// value is missing or cut off.
    pub(crate) fn value(&self, key: &str) -> Option<Option<String>> {
        let rest = self.text_after(key)?;
        let hyphenated = start_of(rest, is_in_list);
        let value = if hyphenated.is_empty() { word(rest) } else { hyphenated };
        let is_cut = value.is_empty() || (trails_off(rest) && !self.is_whole());
        Some((!is_cut).then(|| value.to_ascii_lowercase()))
    }

    /// The items of a value such as `3,5,9` or `3 5 9`, up to where a sentence goes on, as in
    /// `3,5, see you`. `None` if the key is absent, and `Some(None)` if the list is cut off.
    pub(crate) fn list(&self, key: &str) -> Option<Option<Vec<String>>> {
        let (rest, mut items) = (self.text_after(key)?, Vec::new());
        // The page writes only commas, so in a link of its own a space starts a sentence.
        let rest = match self.is_whole() {
            true => start_of(rest, |c| is_in_list(c) || c == ',').to_owned(),
            false => commas_between_numbers(rest),
        };
        for piece in rest.split([',', ';', '，', '、', '،']) {
            let trimmed = piece.trim_matches(' ');
            let item = start_of(trimmed, is_in_list);
            if piece.starts_with(' ') && item.starts_with(|c: char| c.is_ascii_alphabetic()) {
                break;
            } else if trails_off(trimmed) {
                return Some(None);
            }
            items.extend((!item.is_empty()).then(|| item.to_owned()));
            if item != trimmed {
                break;
            }
        }
        Some(Some(items))
    }

    pub(super) fn text_after(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(other, _)| other == key).map(|(_, rest)| rest.as_str())
    }
}

/// Writes `3 5/9` as `3,5,9`. A full stop with a space or another after it is left alone.
fn commas_between_numbers(mut text: &str) -> String {
    let mut listed = String::new();
    while let Some(index) = text.find([' ', '/', '|', '.', ':', '_']) {
        let (before, gap) = text.split_at(index);
        let after = match gap.strip_prefix('.') {
            Some(after) => after,
            None => gap.trim_start_matches([' ', '/', '|', ':', '_']),
        };
        let is_between =
            before.ends_with(is_digit) && start_of(after, is_in_list).parse::<u64>().is_ok();
        listed += before;
        listed += if is_between { "," } else { &gap[..gap.len() - after.len()] };
        text = after;
    }
    listed + text
}

/// Halves a link that has been pasted twice with nothing in between.
fn once_if_doubled(text: &str) -> &str {
    match text.split_at_checked(text.len() / 2) {
        Some((first, second)) if first == second => first,
        _ => text,
    }
}

/// Each key in lower case, with all that follows it up to the next key or another address.
fn split_pairs(text: &str) -> Vec<(String, String)> {
    let pieces: Vec<_> = text.split('=').collect();
    let pair = |index: usize| {
        let (_, key) = split_off_key(pieces[index - 1]);
        let is_last = index + 1 == pieces.len();
        let rest = if is_last { pieces[index] } else { split_off_key(pieces[index]).0 };
        let end = ["http:", "https:"].into_iter().filter_map(|scheme| rest.find(scheme)).min();
        (key.to_ascii_lowercase(), rest[..end.unwrap_or(rest.len())].trim_start().to_owned())
    };
    (1..pieces.len()).map(pair).collect()
}

/// The key is the word at the end, so `utm_id` is not `id`.
fn split_off_key(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.split_at(text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '_').len())
}

/// The letters and digits at the start of a value. If there are none, it gives the whole value, so
/// that an error can quote it.
pub(super) fn word(text: &str) -> &str {
    let (word, whole) =
        (start_of(text, |c| c.is_ascii_alphanumeric()), start_of(text, |c| c != '&'));
    if word.is_empty() && whole.contains(char::is_alphanumeric) { whole } else { word }
}

pub(super) fn trails_off(text: &str) -> bool {
    let run = start_of(text, |c| c != ' ');
    run.contains('…') || run.contains("..")
}

pub(super) fn is_in_list(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-'
}
