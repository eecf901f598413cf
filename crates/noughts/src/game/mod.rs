//! A game is its start and its moves. One cursor over them gives every variant undo, redo and a
//! move list.

mod history;
mod level;

pub use level::{Level, Rung, Strength};

use crate::rules::{IllegalMove, Mark, Position, Square, Variant};

/// A starting position and its moves, with a cursor that undo and redo move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The empty board, unless a position was set up.
    start: Position,
    /// Always a legal sequence. Those from `cursor` on have been undone.
    moves: Vec<Square>,
    cursor: usize,
    /// The position at the cursor, kept because every render reads it many times.
    position: Position,
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self { position: start, start, moves: Vec::new(), cursor: 0 }
    }
}

impl Game {
    /// A game on an empty board, in which `first` begins.
    pub fn new(variant: Variant, first: Mark) -> Self {
        Self::from(Position::new(variant, first))
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Whether the game starts from anything but an empty board.
    pub fn is_set_up(&self) -> bool {
        self.start != Position::new(self.variant(), self.first())
    }

    /// Which kind of game this is.
    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves are on the board.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Plays at the cursor, in place of any undone moves.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position = self.position.play(square)?;
        self.drop_undone_moves();
        self.moves.push(square);
        self.cursor += 1;
        Ok(())
    }

    /// Deletes the moves after the cursor.
    pub fn drop_undone_moves(&mut self) {
        self.moves.truncate(self.cursor);
    }

    pub(crate) fn reserve_moves(&mut self, count: usize) {
        self.moves.reserve(count);
    }
}
