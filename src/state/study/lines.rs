//! The lines that a player has tried beside a game. Each is a whole game, from the first move.

use std::rc::Rc;

use noughts::{Game, Square};

use super::{Action, Event, Study};
use crate::state::Direction;
use crate::state::context::Context;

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
    /// Adds `tried` as a new line, or extends the line that it continues.
    pub(super) fn keep(&mut self, game: &Game, tried: &Game) {
        let mut lines = self.0.iter_mut().filter(|line| line.beside.has_moves_of(game));
        let overlaps = |line: &&mut Variation| {
            line.moves.moves().iter().zip(tried.moves()).all(|(a, b)| a == b)
        };
        match lines.rfind(overlaps) {
            Some(line) if line.moves.cursor() >= tried.moves().len() => {}
            Some(line) => line.moves = tried.at_end().into(),
            None => {
                self.0.push(Variation { beside: game.clone().into(), moves: tried.at_end().into() })
            }
        }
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

    /// The latest line that begins with the moves of `start`, at the position of `start`.
    pub(super) fn whole_line(&self, start: &Game) -> Game {
        let line = self.lines().rfind(|line| line.moves().starts_with(start.moves()));
        line.map_or_else(|| start.clone(), |line| line.at(start.cursor()))
    }

    /// Plays a legal move. Unless it is the game's own, that starts a line or adds to one.
    pub(super) fn try_move(&mut self, square: Square, cx: &mut Context) {
        let shown = self.shown();
        let tried = match shown.moves().get(shown.cursor()) {
            Some(&next) if next == square => shown.at(shown.cursor() + 1),
            _ => shown.followed_by(&[square]),
        };
        if !self.game().moves().starts_with(tried.played()) {
            self.lines.keep(&self.link.game, &tried);
        }
        self.go_to(&tried, Event::Tried, cx);
    }

    pub(super) fn remove_line(&mut self, line: &Rc<Game>, cx: &mut Context) {
        self.lines.0.retain(|it| !Rc::ptr_eq(&it.moves, line));
        cx.announce(Event::LineRemoved);
        if self.shown().has_moves_of(line) {
            self.act(Action::LeaveLine, cx);
        }
    }

    /// The position one move back or on. Where the game has no more moves, its latest line goes on.
    pub(crate) fn neighbour(&self, direction: Direction) -> Option<Game> {
        let shown = self.listed();
        let mut lines = [shown].into_iter().chain(self.lines().rev().map(|line| &**line));
        lines.find_map(|line| {
            let cursor = direction.step(shown.cursor(), 0, line.moves().len())?;
            line.moves().starts_with(shown.played()).then(|| line.at(cursor))
        })
    }
}
