//! A game is its moves. One cursor over them gives every variant undo, redo and a move list.

use crate::rules::{Mark, Position, Refusal, Square, Variant};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Random,
    Easy,
    Medium,
    Expert,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    first: Mark,
    /// Always a legal sequence. Those from `cursor` on have been undone.
    moves: Vec<Square>,
    cursor: usize,
    /// The position at the cursor, kept because every render reads it many times.
    position: Position,
}

impl Game {
    pub(crate) fn new(variant: Variant, first: Mark) -> Self {
        Self { first, moves: Vec::new(), cursor: 0, position: Position::new(variant, first) }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.position.variant()
    }

    pub(crate) fn first(&self) -> Mark {
        self.first
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    /// How many moves are on the board.
    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// Every move, the undone ones too.
    pub(crate) fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The moves that are on the board.
    pub(crate) fn played(&self) -> &[Square] {
        &self.moves[..self.cursor]
    }

    pub(crate) fn has_undone_moves(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Who makes the move that has `index` moves before it.
    pub(crate) fn mover(&self, index: usize) -> Mark {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    /// Plays at the cursor, in place of any undone moves.
    pub(crate) fn play(&mut self, square: Square) -> Result<(), Refusal> {
        self.position = self.position.play(square)?;
        self.drop_undone_moves();
        self.moves.push(square);
        self.cursor += 1;
        Ok(())
    }

    pub(crate) fn drop_undone_moves(&mut self) {
        self.moves.truncate(self.cursor);
    }

    /// This game with `cursor` moves on the board, or all of them if it has fewer.
    pub(crate) fn at(&self, cursor: usize) -> Self {
        let mut game = Self::new(self.variant(), self.first);
        for &square in self.moves.iter().take(cursor) {
            let replayed = game.play(square);
            debug_assert!(replayed.is_ok());
        }
        game.moves.clone_from(&self.moves);
        game
    }
}
