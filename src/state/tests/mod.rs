mod coaching;
mod links;
mod play;
mod random_actions;
mod saves;
mod typed;

use std::ops::Deref;
use std::rc::Rc;

use super::*;
use crate::game::Level;
use crate::testing::square;

/// A page without the browser.
#[derive(Clone)]
pub(crate) struct Page(Rc<State>);

impl Deref for Page {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

impl Page {
    pub(crate) fn new() -> Self {
        Self(Rc::new(State::new(1)))
    }

    pub(crate) fn linked(fragment: &str) -> Self {
        Self::new().open(fragment).clone()
    }

    pub(crate) fn against(level: Level) -> Self {
        Self::new().set_up(|setup| Setup { against_computer: true, level, ..setup }).clone()
    }

    pub(crate) fn send(&mut self, action: Action) -> &mut Self {
        self.0 = self.0.clone().after(action);
        self
    }

    pub(crate) fn open(&mut self, fragment: &str) -> &mut Self {
        self.send(Action::OpenLink(fragment.to_owned()))
    }

    pub(crate) fn set_up(&mut self, change: impl FnOnce(Setup) -> Setup) -> &mut Self {
        self.send(Action::ChangeSetup(change(self.record().setup)))
    }

    /// Plays each cell for whoever is to move, the computer included.
    pub(crate) fn play(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split('-').map(square) {
            self.send(self.job().map_or(Action::Play(cell), |job| Action::Reply(job, cell)));
        }
        self
    }

    /// The moves on the board.
    fn moves(&self) -> String {
        self.game().played().iter().map(Square::to_string).collect::<Vec<_>>().join("-")
    }

    fn tally(&self) -> Tally {
        self.saved.score.tally(self.game().variant(), self.record().setup.rival())
    }

    fn reloaded(&self) -> Self {
        Self::new().send(Action::Load(save::write(&self.saved))).clone()
    }
}
