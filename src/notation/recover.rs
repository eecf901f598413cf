//! Picking a game's keys out of an address that may have been mangled.
//!
//! A key's value is the longest start of what follows it that could be one, and the rest is not
//! part of the link. But if that rest could have been, the link is refused and not guessed at.

use noughts::{Square, Variant};
use noughts_text::{is_digit, start_of};

use super::LinkError;
use super::address::{Address, is_in_list, trails_off, word};

const GAME_KEYS: [&str; 6] = ["v", "game", "first", "moves", "computer", "level"];
/// Keys that count only beside one of [`GAME_KEYS`].
const OTHER_KEYS: [&str; 15] = [
    "rung", "tag", "id", "pair", "host", "me", "by", "for", "series", "count", "board", "active",
    "order", "live", "guest",
];
const NAME_KEYS: [&str; 2] = ["by", "for"];

#[derive(Default)]
pub(super) struct RecoveredLink {
    /// The known pairs, as `Fields` reads them.
    pub(super) fields: String,
    /// The text ends as a shortened address does, such as with an ellipsis.
    pub(super) looks_cut: bool,
}

/// Picks out a game's keys. `None` if the address is not about a game at all.
pub(super) fn recover(address: &Address) -> Option<Result<RecoveredLink, LinkError>> {
    let Address { text, pairs, .. } = address;
    let has = |key: &str| address.text_after(key).is_some();
    // In a link of version 1, `board` may be somebody else's key.
    let has_board = pairs.iter().any(|(key, rest)| {
        (key == "board" && (has("view") || rest.starts_with(is_digit)))
            || (key == "v" && word(rest) == "2")
    });
    if !has_board && !GAME_KEYS.into_iter().chain(["id"]).any(has) {
        return None;
    }
    // A friend's link says how many moves it has, so it is known where it ends.
    let count = address.text_after("count").filter(|_| has("id"));
    let count = count.and_then(|rest| word(rest).parse::<usize>().ok());
    let (mut fields, mut looks_cut) = (String::new(), stops_within_a_key(text));
    for (key, rest) in pairs {
        let value = match key.as_str() {
            _ if count.is_some() && fields.contains(&format!("&{key}=")) => continue,
            // Study reads these, so they are no misspellings of `first` and `moves`.
            "you" | "line" | "part" if has("view") => continue,
            "board" | "active" | "order" if !has_board => continue,
            "board" => start_of(rest, is_in_list).trim_end_matches('-'),
            "moves" => count.and_then(|count| counted_moves(rest, count)).unwrap_or(moves(rest)),
            // Dots are a name's escapes.
            key if NAME_KEYS.contains(&key) => {
                start_of(rest, |c| c.is_ascii_alphanumeric() || c == '.')
            }
            "series" => start_of(rest, |c| c.is_ascii_digit() || c == '-'),
            _ => word(rest),
        };
        if !is_game_key(key) {
            if key_for(&value.to_ascii_lowercase(), moves(rest)).is_some_and(|key| !has(key)) {
                return Some(Err(LinkError::Garbled));
            }
            continue;
        }
        // Nothing of the game comes after a fixed level.
        looks_cut |= (key != "level" || value.eq_ignore_ascii_case("ladder")) && trails_off(rest);
        looks_cut |= key == "moves" && stops_within_a_move(value);
        let value = if NAME_KEYS.contains(&key.as_str()) {
            value.to_owned()
        } else {
            value.to_ascii_lowercase()
        };
        fields += &format!("&{key}={value}");
    }
    let has_stray_moves = !(has("moves") || has("view") && has("line"))
        && text.split(|c: char| !is_in_list(c)).any(is_list_of_cells);
    Some(if has_stray_moves {
        Err(LinkError::Garbled)
    } else {
        Ok(RecoveredLink { fields, looks_cut: looks_cut && !address.is_whole() })
    })
}

pub(super) fn is_game_key(key: &str) -> bool {
    GAME_KEYS.contains(&key) || OTHER_KEYS.contains(&key)
}

/// The list of moves at the start of `text`, up to any sentence that follows. If another cell comes
/// later, it gives the whole text, which is then refused.
fn moves(text: &str) -> &str {
    let list = start_of(text, |c| is_in_list(c) || c == ',' || c == ' ');
    let first_run = start_of(list, |c| c != ' ');
    let after_space = list[first_run.len()..].split(['-', ',', ' ']).find(|it| !it.is_empty());
    let list = if after_space.is_some_and(is_cell) { list } else { first_run };
    let rest = &text[list.len()..];
    let goes_on = rest.split(|c: char| !c.is_ascii_alphanumeric()).any(is_cell);
    let is_no_list = list.is_empty() && !word(text).is_empty();
    if goes_on || is_no_list { text.trim_end_matches('&') } else { list }
}

/// Just `count` cells, if the text starts with so many and does not go on to another.
fn counted_moves(text: &str, count: usize) -> Option<&str> {
    let (list, rest) = text.split_at_checked(count.checked_mul("a1-".len())?.checked_sub(1)?)?;
    let goes_on = rest.starts_with(|c: char| c == '-' || c.is_ascii_digit());
    (list.split('-').all(is_cell) && !goes_on).then_some(list)
}

/// The key that an unknown key's value would belong to, if it is a misspelling of one.
fn key_for(word: &str, list: &str) -> Option<&'static str> {
    match word {
        _ if word.parse::<Variant>().is_ok() => Some("game"),
        "o" => Some("first"),
        _ => list.split('-').all(is_cell).then_some("moves"),
    }
}

fn stops_within_a_key(text: &str) -> bool {
    let starts_a_key =
        |start: &str| GAME_KEYS.iter().chain(&["rung"]).any(|key| key.starts_with(start));
    text.rsplit_once('&').is_some_and(|(_, last)| !last.is_empty() && starts_a_key(last))
}

fn stops_within_a_move(list: &str) -> bool {
    let last = list.rsplit('-').next().unwrap_or_default();
    !list.is_empty() && last.len() <= 1 && last.chars().all(|c| c.is_ascii_alphabetic())
}

fn is_list_of_cells(text: &str) -> bool {
    text.contains('-') && text.split('-').all(is_cell)
}

fn is_cell(text: &str) -> bool {
    text.len() == 2 && Square::parse(&text.to_ascii_lowercase()).is_some()
}
