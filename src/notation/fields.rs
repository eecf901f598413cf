//! Reading and writing `key=value` pairs.

use std::fmt::{Display, Write};

use super::fault::quote;
use super::{Fault, Keyword};
use crate::game::Game;
use crate::rules::{Mark, Square, Variant};

/// Pairs joined by `&`. Keys that nobody asks for are ignored, and an empty value counts as absent.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a>(pub(crate) &'a str);

impl<'a> Fields<'a> {
    pub(super) fn pairs(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        pairs.map(|(key, value)| (key.trim_ascii(), value.trim_ascii()))
    }

    pub(crate) fn text(self, key: &'static str) -> Result<Option<&'a str>, Fault> {
        let mut found = None;
        for (name, value) in self.pairs() {
            if name == key && !value.is_empty() && *found.get_or_insert(value) != value {
                return Err(Fault::Repeated(key));
            }
        }
        Ok(found)
    }

    pub(crate) fn read<T>(
        self,
        key: &'static str,
        parse: fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let Some(text) = self.text(key)? else {
            return Ok(None);
        };
        parse(text).map(Some).ok_or_else(|| Fault::Unknown { key, value: quote(text) })
    }

    pub(crate) fn number(self, key: &'static str) -> Result<Option<u32>, Fault> {
        self.read(key, |text| text.parse().ok())
    }

    pub(crate) fn choice<T: Keyword>(self, key: &'static str) -> Result<Option<T>, Fault> {
        self.read(key, T::from_keyword)
    }

    /// Replays `game`, `first` and `moves`. One bad move refuses the whole game.
    pub(crate) fn game(self) -> Result<Game, Fault> {
        let mut game = Game::new(
            self.choice("game")?.unwrap_or(Variant::Classic),
            self.choice("first")?.unwrap_or(Mark::X),
        );
        let moves = self.text("moves")?.unwrap_or_default();
        for text in moves.split(['-', ',', ' ']).filter(|text| !text.is_empty()) {
            let number = game.cursor() + 1;
            let fault = |refusal| Fault::Move { number, text: quote(text), refusal };
            let square = Square::parse(text).ok_or_else(|| fault(None))?;
            game.play(square).map_err(|refusal| fault(Some(refusal)))?;
        }
        Ok(game)
    }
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

    pub(crate) fn choice(&mut self, key: &str, value: impl Keyword) -> &mut Self {
        self.value(key, &value.keyword())
    }

    /// Writes the variant and starter of `game`, and `moves` as its moves.
    pub(crate) fn game(&mut self, game: &Game, moves: &[Square]) -> &mut Self {
        self.choice("game", game.variant()).choice("first", game.first());
        if let Some((opening, rest)) = moves.split_first() {
            self.value("moves", opening);
            for square in rest {
                let _ = write!(self.0, "-{square}");
            }
        }
        self
    }

    pub(crate) fn finish(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}
