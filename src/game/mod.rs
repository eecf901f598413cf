//! A game is its start and its moves. One cursor over them gives every variant undo, redo and a move list.

mod history;
mod level;

pub(crate) use level::{Level, Rung, Strength};

use crate::rules::{IllegalMove, Mark, Position, Square, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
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
        Self { position: start.clone(), start, moves: Vec::new(), cursor: 0 }
    }
}

impl Game {
    pub(crate) fn new(variant: Variant, first: Mark) -> Self {
        Self::from(Position::new(variant, first))
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn is_set_up(&self) -> bool {
        self.start != Position::new(self.variant(), self.first())
    }

    pub(crate) fn variant(&self) -> Variant {
        self.position.variant()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves are on the board.
    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// Plays at the cursor, in place of any undone moves.
    pub(crate) fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position = self.position.play(square)?;
        self.drop_undone_moves();
        self.moves.push(square);
        self.cursor += 1;
        Ok(())
    }

    pub(crate) fn drop_undone_moves(&mut self) {
        self.moves.truncate(self.cursor);
    }
}
