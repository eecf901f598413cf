//! The key `len`, by which a link shows that it has been cut off.
//!
//! It comes first, and counts the letters and digits in the link's values. Separators, trackers and
//! a sentence at the end are not counted, so they can neither hide a cut nor fake one.

use noughts::notation::Fields;
use noughts_text::start_of;

use super::address::Address;
use super::recover::is_game_key;

/// `view` is not counted, since in the address bar it stands before `len`.
const SCREEN_KEYS: [&str; 10] =
    ["part", "at", "line", "you", "why", "puzzle", "day", "idea", "lesson", "step"];

/// Puts `len` before a fragment's keys.
pub(crate) fn with_length(fragment: &str) -> String {
    let length = Address::parse(fragment).length();
    let values = Fields(fragment).pairs().filter(|it| it.0 != "view").map(|it| count(it.1));
    debug_assert_eq!(length, values.sum::<usize>(), "{fragment} has an uncounted value");
    format!("len={length}&{fragment}")
}

impl Address {
    /// Whether it holds less than its `len` promises, or stops within that key.
    pub(crate) fn is_cut(&self) -> bool {
        match self.text_after("len") {
            Some(_) => !self.is_whole(),
            None => matches!(self.text.rsplit('&').next(), Some("l" | "le" | "len")),
        }
    }

    /// Whether it has a `len`, and all that this promises.
    pub(super) fn is_whole(&self) -> bool {
        let digits = self.text_after("len").map(|rest| start_of(rest, |c| c.is_ascii_digit()));
        digits.and_then(|it| it.parse().ok()).is_some_and(|length| self.length() >= length)
    }

    fn length(&self) -> usize {
        let is_counted = |key: &str| is_game_key(key) || SCREEN_KEYS.contains(&key);
        let is_in_value = |c: char| c.is_ascii_alphanumeric() || "-,._".contains(c);
        let pairs = self.pairs.iter().filter(|(key, _)| is_counted(key));
        pairs.map(|(_, rest)| count(start_of(rest, is_in_value))).sum()
    }
}

fn count(value: &str) -> usize {
    value.bytes().filter(u8::is_ascii_alphanumeric).count()
}
