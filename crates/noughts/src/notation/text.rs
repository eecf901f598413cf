//! `Display` and `FromStr` for a square, a position and a game.

use std::fmt;
use std::str::FromStr;

use super::{Fields, NotationError, ParseError, Writer, play_moves, quote};
use crate::game::Game;
use crate::rules::{
    IllegalPosition, ParseValueError, Position, PositionDraft, Square, Vanishing, Variant,
};

/// The keys of a position, and then those that a request to the engine adds.
const KEYS: [&str; 17] = [
    "game", "first", "board", "active", "order", "left", "moves", "level", "rung", "ms", "nodes",
    "seed", "analyse", "prove", "top", "review", "legal",
];

impl FromStr for Square {
    type Err = ParseValueError;

    /// Reads a cell from `a1` to `i9`, in either case.
    fn from_str(text: &str) -> Result<Self, ParseValueError> {
        let square = Self::parse(&text.trim().to_ascii_lowercase());
        square.filter(|it| it.is_within(9)).ok_or(ParseValueError("a cell from a1 to i9"))
    }
}

/// The marks and the turn, as in `game=classic&first=o&board=000-010-000`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (draft, mut text) = (PositionDraft::of(self), Writer::default());
        text.draft(&draft);
        if let Some(board) = self.vanishing()
            && Some(board) != draft.unchecked_position().vanishing()
        {
            text.value("left", &board.moves_left());
        }
        f.write_str(&text.finish())
    }
}

impl FromStr for Position {
    type Err = ParseError;

    /// Reads whatever [`Game`] does, and gives the position after its moves.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(|game: Game| *game.position())
    }
}

/// The start and the moves on the board, as in `game=classic&first=x&moves=b2-a1`. Moves that have
/// been undone are left out.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Writer::default();
        if self.is_set_up() {
            text = Writer(self.start().to_string());
        } else {
            text.start(self);
        }
        f.write_str(&text.moves(self).finish())
    }
}

impl FromStr for Game {
    type Err = ParseError;

    /// Reads a game or a position in either case, or the one in a request to the engine.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Fields(&tidy(text)?).any_game()?)
    }
}

/// The text in lower case, without what an editor or a link puts before it.
pub(crate) fn tidy(text: &str) -> Result<String, ParseError> {
    let text = text.trim_start_matches(['\u{feff}', ' ', '#', '?']).to_ascii_lowercase();
    if let Some(stray) = text.split('&').find(|&pair| !is_known(pair) && names_a_game(pair)) {
        return Err(ParseError::StrayKey(quote(stray.trim())));
    }
    if !text.split('&').any(is_known) {
        return Err(ParseError::NoKnownKey(quote(text.split('&').next().unwrap_or("").trim())));
    }
    Ok(text)
}

fn is_known(pair: &str) -> bool {
    pair.split_once('=').is_some_and(|(key, _)| KEYS.contains(&key.trim()))
}

/// Whether a pair holds a game's name or a cell. To ignore it would be to read the wrong board.
fn names_a_game(pair: &str) -> bool {
    let value = pair.split_once('=').map_or(pair, |(_, value)| value);
    let is_cell = |word: &str| word.len() == 2 && Square::parse(word).is_some();
    let mut words = value.split(|c: char| !c.is_ascii_alphanumeric());
    words.any(|word| word.parse::<Variant>().is_ok() || is_cell(word))
}

impl Fields<'_> {
    /// Like [`Self::game`], but its board may be any that play leads to, and not only one that a
    /// player may set up: it may be finished, or in Vanishing have few moves `left`.
    pub(crate) fn any_game(self) -> Result<Game, NotationError> {
        let Some(draft) = self.draft(self.variant()?)? else { return self.game() };
        let left: Option<u8> =
            if draft.variant == Variant::Vanishing { self.parse("left")? } else { None };
        if let Some(moves) = left.filter(|&moves| moves > Vanishing::MOVE_LIMIT) {
            return Err(NotationError::Unknown { key: "left", value: moves.to_string() });
        }
        let start = draft.any_position(left).map_err(NotationError::Position)?;
        match self.text("moves")? {
            Some(_) if start.outcome().is_some() => {
                Err(NotationError::Position(IllegalPosition::Finished))
            }
            moves => play_moves(start.into(), moves.unwrap_or_default()),
        }
    }
}
