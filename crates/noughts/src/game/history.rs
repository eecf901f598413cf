//! Looking back through a game.

use super::Game;
use crate::rules::{Mark, Outcome, Square};

impl Game {
    /// The side that makes the first move.
    pub fn first(&self) -> Mark {
        self.start.turn()
    }

    /// Whether the position at the cursor ends the game.
    pub fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    /// How the last move ends the game, if it does, wherever the cursor is.
    pub fn final_outcome(&self) -> Option<Outcome> {
        if self.has_undone_moves() {
            self.at_end().position.outcome()
        } else {
            self.position.outcome()
        }
    }

    /// Every move, the undone ones too.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The moves that are on the board.
    pub fn played(&self) -> &[Square] {
        &self.moves[..self.cursor]
    }

    /// Whether there are moves after the cursor.
    pub fn has_undone_moves(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Who makes the move that has `index` moves before it.
    pub fn mover(&self, index: usize) -> Mark {
        if index.is_multiple_of(2) { self.first() } else { self.first().other() }
    }

    /// This game with `cursor` moves on the board, or all of them if it has fewer.
    pub fn at(&self, cursor: usize) -> Self {
        if cursor == self.cursor {
            return self.clone();
        }
        let mut game = self.without_moves();
        for &square in self.moves.iter().take(cursor) {
            let replayed = game.play(square);
            debug_assert!(replayed.is_ok());
        }
        game.moves.clone_from(&self.moves);
        game
    }

    /// This game with `line` played at the cursor, as far as it is legal.
    pub fn followed_by(&self, line: &[Square]) -> Self {
        let mut game = self.clone();
        let _ = line.iter().try_for_each(|&square| game.play(square));
        game
    }

    /// Whether both are the same game, wherever their cursors are.
    pub fn has_moves_of(&self, other: &Self) -> bool {
        (&self.moves, &self.start) == (&other.moves, &other.start)
    }

    /// How many of this game's moves the board of `other` begins with.
    pub fn moves_shared_with(&self, other: &Self) -> usize {
        self.moves.iter().zip(other.played()).take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// This game at its start, with no moves.
    pub fn without_moves(&self) -> Self {
        Self::from(self.start)
    }

    /// This game with all its moves on the board.
    pub fn at_end(&self) -> Self {
        self.at(self.moves.len())
    }
}
