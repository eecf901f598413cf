//! The lines that a player has tried beside a game. Each is a whole game, from the first move.

use std::rc::Rc;

use noughts::Game;

use super::Study;
use crate::state::Direction;

/// The lines tried in every game that this tab has studied, oldest first. No line is a prefix of
/// another.
#[derive(Clone, Debug, Default)]
pub(super) struct Variations(Vec<Variation>);

#[derive(Clone, Debug)]
struct Variation {
    beside: Rc<Game>,
    /// The whole line, with its cursor at the end.
    moves: Rc<Game>,
}

impl Variations {
    /// Adds `tried` as a new line, or extends the line that it continues. Returns that line, at the
    /// position of `tried`.
    pub(super) fn keep(&mut self, game: &Game, tried: &Game) -> Game {
        let mut lines = self.0.iter_mut().filter(|line| line.beside.has_moves_of(game));
        let overlaps = |line: &&mut Variation| {
            line.moves.moves().iter().zip(tried.moves()).all(|(a, b)| a == b)
        };
        match lines.rfind(overlaps) {
            Some(line) if line.moves.cursor() >= tried.moves().len() => {
                return line.moves.at(tried.cursor());
            }
            Some(line) => line.moves = tried.at_end().into(),
            None => {
                self.0.push(Variation { beside: game.clone().into(), moves: tried.at_end().into() })
            }
        }
        tried.clone()
    }
}

impl Study {
    /// The lines tried in this game, each with its cursor at the end.
    pub(crate) fn lines(&self) -> impl DoubleEndedIterator<Item = &Rc<Game>> {
        self.lines
            .0
            .iter()
            .filter(|line| line.beside.has_moves_of(self.game()))
            .map(|line| &line.moves)
    }

    /// The position one move back or on. Where the game has no more moves, its latest line goes on.
    pub(crate) fn neighbour(&self, direction: Direction) -> Option<Game> {
        let shown = self.shown();
        let mut lines = [shown].into_iter().chain(self.lines().rev().map(|line| &**line));
        lines.find_map(|line| {
            let cursor = direction.step(shown.cursor(), 0, line.moves().len())?;
            line.moves().starts_with(shown.played()).then(|| line.at(cursor))
        })
    }
}
