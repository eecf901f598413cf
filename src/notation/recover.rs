//! Finding a link's pairs in whatever mail, chat and retyping have made of it.
//!
//! A pair is a known key before an `=`, wherever it stands. Its value is the longest start of what
//! follows that could be one, and the rest is not part of the link. But if that rest could have
//! been, the link is refused and not guessed at.

use noughts::{Square, Variant};
use percent_encoding::percent_decode_str;

use super::LinkError;

const GAME_KEYS: [&str; 6] = ["v", "game", "first", "moves", "computer", "level"];
/// Keys that count only beside one of [`GAME_KEYS`].
const OTHER_KEYS: [&str; 11] =
    ["rung", "id", "pair", "me", "by", "for", "series", "count", "board", "active", "order"];
const NAME_KEYS: [&str; 2] = ["by", "for"];

pub(super) struct RecoveredLink {
    /// The known pairs, as `Fields` reads them.
    pub(super) fields: String,
    /// The text ends as a shortened address does, such as with an ellipsis.
    pub(super) looks_cut: bool,
}

/// `None` if the text is not about a game at all.
pub(super) fn recover(text: &str) -> Option<Result<RecoveredLink, LinkError>> {
    let text = decode(text);
    let pairs = split_pairs(once_if_doubled(&text));
    let has = |wanted: &str| pairs.iter().any(|(key, _)| key == wanted);
    // In a link of version 1, `board` may be somebody else's key.
    let has_board = pairs.iter().any(|(key, rest)| {
        (key == "board" && (has("view") || rest.starts_with(char::is_numeric)))
            || (key == "v" && word(rest) == "2")
    });
    if !has_board && !GAME_KEYS.into_iter().chain(["id"]).any(has) {
        return None;
    }
    // A friend's link says how many moves it has, so it is known where it ends.
    let count = pairs.iter().find(|(key, _)| key == "count" && has("id"));
    let count = count.and_then(|(_, rest)| word(rest).parse::<usize>().ok());
    let (mut fields, mut looks_cut) = (String::new(), stops_within_a_key(&text));
    for (key, rest) in &pairs {
        let value = match key.as_str() {
            _ if count.is_some() && fields.contains(&format!("&{key}=")) => continue,
            // Study reads these, so they are no misspellings of `first` and `moves`.
            "you" | "line" if has("view") => continue,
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
        if !GAME_KEYS.contains(&key.as_str()) && !OTHER_KEYS.contains(&key.as_str()) {
            if key_for(&value.to_ascii_lowercase(), moves(rest)).is_some_and(|key| !has(key)) {
                return Some(Err(LinkError::Garbled));
            }
            continue;
        }
        // A fixed level is the last thing in a link, so nothing can be missing after it.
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
        Ok(RecoveredLink { fields, looks_cut })
    })
}

/// The value of one key that is not a game's, in lower case. The inner `None` means that the key is
/// there, but its value is missing or cut off.
pub(crate) fn find_word(text: &str, wanted: &str) -> Option<Option<String>> {
    let rest = &text_after(text, wanted)?;
    let hyphenated = start_of(rest, is_in_list);
    let value = if hyphenated.is_empty() { word(rest) } else { hyphenated };
    Some((!value.is_empty() && !trails_off(rest)).then(|| value.to_ascii_lowercase()))
}

/// The same for a list such as `3,5,9`. It ends where a sentence goes on, as in `3,5, see you`.
pub(crate) fn find_list(text: &str, wanted: &str) -> Option<Option<Vec<String>>> {
    let (rest, mut items) = (text_after(text, wanted)?, Vec::new());
    for piece in rest.split([',', ';', '，', '、', '،']) {
        let trimmed = piece.trim_matches(' ');
        let item = start_of(trimmed, is_in_list);
        if piece.starts_with(' ') && item.starts_with(char::is_alphabetic) {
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

fn text_after(text: &str, wanted: &str) -> Option<String> {
    let text = decode(text);
    let pair = split_pairs(once_if_doubled(&text)).into_iter().find(|(key, _)| key == wanted);
    pair.map(|(_, rest)| rest.to_owned())
}

/// Whether the text is that word, in any letter case, with perhaps some punctuation and more.
pub(crate) fn starts_with_word(text: &str, word: &str) -> bool {
    start_of(text, |c| c.is_ascii_alphanumeric()).eq_ignore_ascii_case(word)
}

pub(super) fn decode(text: &str) -> String {
    // Twice, because a link passed through a redirector gets its percent signs encoded too.
    let once = percent_decode_str(text).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();
    let plain = |character: char| match character {
        // Invisible places to break a line, and marks of direction.
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => None,
        // Markdown's escape.
        '\\' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        'è' | 'È' => Some('e'),
        '×' => Some('x'),
        _ if character == '+' || character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    twice.chars().filter_map(plain).collect()
}

/// Halves a link that has been pasted twice with nothing in between.
fn once_if_doubled(text: &str) -> &str {
    match text.split_at_checked(text.len() / 2) {
        Some((first, second)) if first == second => first,
        _ => text,
    }
}

/// Each key in lower case, with all that follows it up to the next key or another address.
fn split_pairs(text: &str) -> Vec<(String, &str)> {
    let pieces: Vec<_> = text.split('=').collect();
    let pair = |index: usize| {
        let (_, key) = split_off_key(pieces[index - 1]);
        let is_last = index + 1 == pieces.len();
        let rest = if is_last { pieces[index] } else { split_off_key(pieces[index]).0 };
        let end = ["http:", "https:"].into_iter().filter_map(|scheme| rest.find(scheme)).min();
        (key.to_ascii_lowercase(), rest[..end.unwrap_or(rest.len())].trim_start())
    };
    (1..pieces.len()).map(pair).collect()
}

/// The key is the word at the end, so `utm_id` is not `id`.
fn split_off_key(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.split_at(text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '_').len())
}

fn start_of(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    text.split(|c| !belongs(c)).next().unwrap_or_default()
}

/// The letters and digits at the start of a value. If there are none, it gives the whole value, so
/// that an error can quote it.
fn word(text: &str) -> &str {
    let (word, whole) =
        (start_of(text, |c| c.is_ascii_alphanumeric()), start_of(text, |c| c != '&'));
    if word.is_empty() && whole.contains(char::is_alphanumeric) { whole } else { word }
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

fn trails_off(text: &str) -> bool {
    let run = start_of(text, |c| c != ' ');
    run.contains('…') || run.contains("..")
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

fn is_in_list(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-'
}

fn is_list_of_cells(text: &str) -> bool {
    text.contains('-') && text.split('-').all(is_cell)
}

fn is_cell(text: &str) -> bool {
    text.len() == 2 && Square::parse(&text.to_ascii_lowercase()).is_some()
}
