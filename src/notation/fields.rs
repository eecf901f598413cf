//! Reading and writing `key=value` pairs.

use std::fmt::{Display, Write};
use std::str::FromStr;

use super::NotationError;
use super::error::quote;
use crate::game::{Game, Level, Rung, Strength};
use crate::rules::{Mark, PositionDraft, Square, Variant};

/// Pairs joined by `&`. Keys that nobody asks for are ignored, and an empty value counts as absent.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a>(pub(crate) &'a str);

impl<'a> Fields<'a> {
    pub(crate) fn pairs(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        pairs.map(|(key, value)| (key.trim_ascii(), value.trim_ascii()))
    }

    pub(crate) fn text(self, key: &'static str) -> Result<Option<&'a str>, NotationError> {
        let mut found = None;
        for (name, value) in self.pairs() {
            if name == key && !value.is_empty() && *found.get_or_insert(value) != value {
                return Err(NotationError::Repeated(key));
            }
        }
        Ok(found)
    }

    /// A number, or one of an enum's spellings.
    pub(crate) fn parse<T: FromStr>(self, key: &'static str) -> Result<Option<T>, NotationError> {
        let parse = |text: &str| {
            text.parse().map_err(|_| NotationError::Unknown { key, value: quote(text) })
        };
        self.text(key)?.map(parse).transpose()
    }

    pub(crate) fn strength(self, default: Level) -> Result<Strength, NotationError> {
        let level = self.parse("level")?.unwrap_or(default);
        // Other levels pass over `rung`, as they do any key that is not theirs.
        let rung = if level == Level::Ladder { self.parse("rung")? } else { None };
        Ok(Strength { level, rung: rung.unwrap_or(Rung::LOWEST) })
    }

    /// Replays `moves` from the start. One bad move refuses the whole game.
    pub(crate) fn game(self) -> Result<Game, NotationError> {
        let variant = self.variant()?;
        let start = match self.draft(variant)? {
            Some(draft) => draft.position().map_err(NotationError::Position)?.into(),
            None => Game::new(variant, self.parse("first")?.unwrap_or(Mark::X)),
        };
        play_moves(start, self.text("moves")?.unwrap_or_default())
    }

    pub(super) fn variant(self) -> Result<Variant, NotationError> {
        Ok(self.parse("game")?.unwrap_or(Variant::Classic))
    }
}

/// Plays a list of cells such as `b2-a1`.
pub(crate) fn play_moves(mut game: Game, moves: &str) -> Result<Game, NotationError> {
    for text in moves.split(['-', ',', ' ']).filter(|text| !text.is_empty()) {
        let number = game.cursor() + 1;
        let error = |cause| NotationError::Move { number, text: quote(text), cause };
        let square = Square::parse(text).ok_or_else(|| error(None))?;
        game.play(square).map_err(|cause| error(Some(cause)))?;
    }
    Ok(game)
}

pub(crate) fn write_moves(moves: &[Square]) -> String {
    moves.iter().map(Square::to_string).collect::<Vec<_>>().join("-")
}

/// Writes a game's start and all its moves, undone ones too. The text identifies the game.
pub(crate) fn write_game(game: &Game) -> String {
    Writer::default().start(game).value("moves", &write_moves(game.moves())).finish()
}

/// Builds what [`Fields`] reads.
#[derive(Default)]
pub(crate) struct Writer(String);

impl Writer {
    pub(crate) fn value(&mut self, key: &str, value: &dyn Display) -> &mut Self {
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

    pub(crate) fn finish(&mut self) -> String {
        std::mem::take(&mut self.0)
    }

    pub(crate) fn choice(&mut self, key: &str, value: impl Into<&'static str>) -> &mut Self {
        self.value(key, &value.into())
    }

    /// Writes which game it is, who began, and any position that was set up.
    pub(crate) fn start(&mut self, game: &Game) -> &mut Self {
        if game.is_set_up() {
            return self.draft(&PositionDraft::of(game.start()));
        }
        self.choice("game", game.variant()).choice("first", game.first())
    }

    pub(crate) fn strength(&mut self, Strength { level, rung }: Strength) -> &mut Self {
        self.choice("level", level);
        if level == Level::Ladder {
            self.value("rung", &rung);
        }
        self
    }

    /// Writes the moves that are on the board.
    pub(crate) fn moves(&mut self, game: &Game) -> &mut Self {
        if game.cursor() > 0 {
            self.value("moves", &write_moves(game.played()));
        }
        self
    }
}
