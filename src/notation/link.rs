//! A game in an address's fragment.

use std::num::NonZeroU32;

use percent_encoding::percent_decode_str;

use super::{Fields, NotationError, Writer};
use crate::game::{Game, Level};
use crate::rules::Mark;

const VERSION: u32 = 1;
const MAX_CHARACTERS: usize = 4096;
const KEYS: [&str; 6] = ["v", "game", "first", "moves", "computer", "level"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) game: Game,
    /// The mark that the computer plays, or `None` for two players.
    pub(crate) computer: Option<Mark>,
    pub(crate) level: Level,
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    TooLong,
    NewerVersion,
    Notation(NotationError),
}

impl From<NotationError> for LinkError {
    fn from(error: NotationError) -> Self {
        Self::Notation(error)
    }
}

impl Link {
    /// Reads a fragment, less its `#`. `None` means that it is not about a game at all.
    pub(crate) fn read(fragment: &str) -> Option<Result<Self, LinkError>> {
        if fragment.chars().nth(MAX_CHARACTERS).is_some() {
            return Some(Err(LinkError::TooLong));
        }
        let text = tidy(fragment);
        let fields = Fields(&text);
        let is_game = fields.pairs().any(|(key, _)| KEYS.contains(&key));
        is_game.then(|| Self::from_fields(fields))
    }

    /// The fragment for the moves that are on the board.
    pub(crate) fn write(&self) -> String {
        let mut fields = Writer::default();
        fields.value("v", &VERSION).game(&self.game);
        if let Some(mark) = self.computer {
            fields.choice("computer", mark).choice("level", self.level);
        }
        fields.finish()
    }

    /// Whether both are the same game between the same sides, whatever their moves.
    pub(crate) fn has_players_of(&self, other: &Self) -> bool {
        let players = |Self { game, computer, level }: &Self| {
            (game.variant(), game.first(), computer.map(|mark| (mark, *level)))
        };
        players(self) == players(other)
    }

    fn from_fields(fields: Fields) -> Result<Self, LinkError> {
        if fields.parse("v")?.is_some_and(|version: NonZeroU32| version.get() > VERSION) {
            return Err(LinkError::NewerVersion);
        }
        Ok(Self {
            game: fields.game()?,
            computer: fields.parse("computer")?,
            level: fields.parse("level")?.unwrap_or(Level::Random),
        })
    }
}

/// Undoes what mail, chat and retyping do to a link.
fn tidy(fragment: &str) -> String {
    // Twice, because a link passed through a redirector gets its percent signs encoded too.
    let decoded = percent_decode_str(fragment).decode_utf8_lossy();
    let decoded = percent_decode_str(&decoded).decode_utf8_lossy();
    let mut text = String::new();
    for character in decoded.chars() {
        text.push(match character {
            '+' | '\t' | '\n' | '\r' | '\u{a0}' | '\u{200b}'..='\u{200f}' => ' ',
            '\u{2010}'..='\u{2015}' => '-',
            'è' | 'È' => 'e',
            '×' => 'x',
            other => other.to_ascii_lowercase(),
        });
        if text.ends_with("&amp;") {
            text.truncate(text.len() - "amp;".len());
        }
    }
    let is_punctuation = |c| " .,;:!?)]}>\"'*_”’»…。）".contains(c);
    text.truncate(text.trim_end_matches(is_punctuation).len());
    text
}
