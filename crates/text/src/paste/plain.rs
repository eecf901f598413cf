//! One spelling for what keyboards and programs write in many ways.

use crate::{decode, digit};

pub(super) fn plain(text: &str) -> String {
    let text: String = text.chars().map(plain_character).collect();
    // `decode` would turn a line break into a space.
    text.split('\n').map(|line| decode(line) + "\n").collect()
}

fn plain_character(character: char) -> char {
    match character {
        '\r' => '\n',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        // Cyrillic letters and symbols that look the same.
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'х' | 'Х' | '✕'..='✘' | '❌' => 'X',
        'о' | 'О' | '○' | '◯' | '〇' | '⭕' => 'O',
        // The long-vowel mark, which a Japanese keyboard has on its key for a dash.
        'ー' => '-',
        // What parts a table's columns, and what rules its lines.
        '\t' | '│' | '┃' | '║' => '|',
        '+' | '─'..='╿' => '=',
        // Markdown's code fence, and the sign that asks for an emoji's coloured form.
        '`' | '\u{fe0f}' => ' ',
        _ => digit(character).map_or(character, |digit| char::from(b'0' + digit)),
    }
}
