mod coaching;
mod friends;
mod games;
mod ladder;
mod learning;
mod links;
mod play;
mod scores;
mod typed;
mod why;

use std::ops::Deref;
use std::rc::Rc;

use super::*;
use crate::computer::{Player, Query};
use crate::game::Level;
use crate::learn::LearnRoute;
use crate::library::{GameId, OpponentKind, Setup, Tally};
use crate::notation::write_moves;
use crate::testing::{book, square};

pub(crate) const X_WINS: &str = "a1-a2-b1-b2-c1";
pub(crate) const O_WINS: &str = "a1-a2-b1-b2-a3-c2";

/// Something that takes actions: a bare state here, and a tab with storage in `storage::tests`.
pub(crate) trait Driver: Deref<Target = State> {
    fn send(&mut self, action: Action) -> &mut Self;

    fn open(&mut self, fragment: &str) -> &mut Self {
        self.send(Action::OpenLink(fragment.to_owned()))
    }

    fn set_up(&mut self, change: impl FnOnce(Setup) -> Setup) -> &mut Self {
        let setup = change(self.record().setup());
        self.send(Action::ChangeSetup(setup))
    }

    /// Plays each cell for whoever is to move, the computer included.
    fn play(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split('-').map(square) {
            let action = self
                .job()
                .filter(|job| job.task == Task::Move)
                .map_or(Action::Play(cell), |job| Action::Reply(job, cell));
            self.send(action);
        }
        self
    }

    /// Does the worker's part for all but the computer's moves.
    fn analyse(&mut self) -> &mut Self {
        let mut player = Player::new(1);
        while let Some(job) = self.job().filter(|job| job.task != Task::Move) {
            let (game, query) = self.query(0).unwrap();
            let query =
                if query == Query::Hint { Query::Analysis { nodes: 3_000_000 } } else { query };
            self.send(Action::Analysed(job, player.ask(&game, query)));
        }
        self
    }

    fn visit(&mut self, place: LearnRoute) -> &mut Self {
        self.send(Action::Learn(LearnAction::Open(Ok(place))));
        self.send(Action::Learn(LearnAction::Fetched(Some(Rc::new(book())))))
    }

    /// Sends an action about the game in play.
    fn on_current(&mut self, action: fn(GameId) -> Action) -> &mut Self {
        let id = self.record().id;
        self.send(action(id))
    }

    /// Sends an action about the game at this place in My games.
    fn on_listed(&mut self, index: usize, action: fn(GameId) -> Action) -> &mut Self {
        let id = self.library.listed()[index].id;
        self.send(action(id))
    }

    /// The moves on the board.
    fn moves(&self) -> String {
        write_moves(self.game().played())
    }

    /// The moves of each of My games.
    fn list(&self) -> Vec<String> {
        self.library
            .listed()
            .iter()
            .map(|record| write_moves(record.as_listed().played()))
            .collect()
    }

    /// The score on show.
    fn tally(&self) -> [u32; 3] {
        let Tally { wins, draws, losses } = self.score();
        [wins, draws, losses]
    }
}

/// A page without the browser. Its clock stands still, which must confuse nothing.
#[derive(Clone)]
pub(crate) struct Page(Rc<State>);

impl Deref for Page {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

impl Driver for Page {
    fn send(&mut self, action: Action) -> &mut Self {
        self.0 = self.0.clone().after(action, 0);
        self
    }
}

impl Page {
    pub(crate) fn new() -> Self {
        Self(Rc::new(State::new(Library::new(1, 0), 1)))
    }

    pub(crate) fn linked(fragment: &str) -> Self {
        Self::new().open(fragment).clone()
    }

    pub(crate) fn against(level: Level) -> Self {
        Self::new()
            .set_up(|setup| Setup { opponent: OpponentKind::Computer, level, ..setup })
            .clone()
    }
}
