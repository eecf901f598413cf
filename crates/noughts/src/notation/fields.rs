//! Reading and writing `key=value` pairs.

use std::fmt::{Display, Write};
use std::str::FromStr;

use super::NotationError;
use super::error::quote;
use crate::game::{Game, Level, Rung, Strength};
use crate::rules::{Mark, PositionDraft, Square, Variant};

/// Pairs joined by `&`. Keys that nobody asks for are ignored, and an empty value counts as absent.
#[derive(Clone, Copy, Debug)]
pub struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    /// Every key with its value, in order.
    pub fn pairs(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        pairs.map(|(key, value)| (key.trim_ascii(), value.trim_ascii()))
    }

    /// The value of `key`. It is an error to give the key two different values.
    pub fn text(self, key: &'static str) -> Result<Option<&'a str>, NotationError> {
        let mut found = None;
        for (name, value) in self.pairs() {
            if name == key && !value.is_empty() && *found.get_or_insert(value) != value {
                return Err(NotationError::Repeated(key));
            }
        }
        Ok(found)
    }

    /// Parses the value of `key` as a number, or as one of an enum's spellings.
    pub fn parse<T: FromStr>(self, key: &'static str) -> Result<Option<T>, NotationError> {
        let parse = |text: &str| {
            text.parse().map_err(|_| NotationError::Unknown { key, value: quote(text) })
        };
        self.text(key)?.map(parse).transpose()
    }

    /// Reads `level` and `rung`.
    pub fn strength(self, default: Level) -> Result<Strength, NotationError> {
        let level = self.parse("level")?.unwrap_or(default);
        // Other levels pass over `rung`, as they do any key that is not theirs.
        let rung = if level == Level::Ladder { self.parse("rung")? } else { None };
        Ok(Strength { level, rung: rung.unwrap_or(Rung::LOWEST) })
    }

    /// Replays `moves` from the start. One bad move refuses the whole game.
    pub fn game(self) -> Result<Game, NotationError> {
        let variant = self.variant()?;
        let start = match self.draft(variant)? {
            Some(draft) => draft.position().map_err(NotationError::Position)?.into(),
            None => Game::new(variant, self.parse("first")?.unwrap_or(Mark::X)),
        };
        play_moves(start, self.text("moves")?.unwrap_or_default())
    }

    /// Reads `game`, which is Classic if it is absent.
    pub fn variant(self) -> Result<Variant, NotationError> {
        Ok(self.parse("game")?.unwrap_or(Variant::Classic))
    }
}

/// Plays a list of cells such as `b2-a1`.
pub fn play_moves(mut game: Game, moves: &str) -> Result<Game, NotationError> {
    game.reserve_moves(moves.len().div_ceil("a1-".len()));
    let cells = moves.as_bytes().split(|byte| matches!(byte, b'-' | b',' | b' '));
    for cell in cells.filter(|cell| !cell.is_empty()) {
        let number = game.cursor() + 1;
        let text = || quote(&String::from_utf8_lossy(cell));
        let error = |cause| NotationError::Move { number, text: text(), cause };
        let square = Square::parse_bytes(cell).ok_or_else(|| error(None))?;
        game.play(square).map_err(|cause| error(Some(cause)))?;
    }
    Ok(game)
}

/// Writes cells as [`play_moves`] reads them, such as `b2-a1`.
pub fn write_moves(moves: &[Square]) -> String {
    moves.iter().map(Square::to_string).collect::<Vec<_>>().join("-")
}

/// Builds what [`Fields`] reads.
#[derive(Debug, Default)]
pub struct Writer(pub(super) String);

impl Writer {
    /// Writes one pair.
    pub fn value(&mut self, key: &str, value: &dyn Display) -> &mut Self {
        let separator = if self.0.is_empty() { "" } else { "&" };
        // Writing to a `String` cannot fail.
        let _ = write!(self.0, "{separator}{key}={value}");
        self
    }

    /// Items joined by commas. With none, the key is left out.
    pub(crate) fn list(&mut self, key: &str, items: impl IntoIterator<Item: Display>) -> &mut Self {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        if items.is_empty() { self } else { self.value(key, &items.join(",")) }
    }

    /// Takes the text that has been written.
    pub fn finish(&mut self) -> String {
        std::mem::take(&mut self.0)
    }

    /// Writes an enum, such as a [`Variant`], by its spelling.
    pub fn choice(&mut self, key: &str, value: impl Into<&'static str>) -> &mut Self {
        self.value(key, &value.into())
    }

    /// Writes which game it is, who began, and any position that was set up.
    pub fn start(&mut self, game: &Game) -> &mut Self {
        if game.is_set_up() {
            return self.draft(&PositionDraft::of(game.start()));
        }
        self.choice("game", game.variant()).choice("first", game.first())
    }

    /// Writes `level`, and for the Ladder `rung`.
    pub fn strength(&mut self, Strength { level, rung }: Strength) -> &mut Self {
        self.choice("level", level);
        if level == Level::Ladder {
            self.value("rung", &rung);
        }
        self
    }

    /// Writes the moves that are on the board.
    pub fn moves(&mut self, game: &Game) -> &mut Self {
        if game.cursor() > 0 {
            self.value("moves", &write_moves(game.played()));
        }
        self
    }
}
