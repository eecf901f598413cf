mod choices;
mod coaching;
mod driver;
mod friends;
mod games;
mod ladder;
mod learners;
mod lessons;
mod links;
mod live;
mod own_mistakes;
mod pairs;
mod persistence;
mod play;
mod puzzles;
mod qr;
mod release;
mod review;
mod routes;
mod scores;
mod screens;
mod set_up;
mod sets;
mod study;
mod typed;
mod why;

use std::ops::Deref;
use std::rc::Rc;

pub(crate) use driver::{Driver, Log, answer};
pub(crate) use own_mistakes::BLUNDERS;

use noughts::Level;
use noughts::notation::write_moves;
use noughts_testing::square;

pub(crate) use super::editor::Action as EditorAction;
pub(crate) use super::games::{Action as GamesAction, Event as GamesEvent};
pub(crate) use super::learn::{Action as LearnAction, Event as LearnEvent};
pub(crate) use super::play::{Action as PlayAction, Choice, Event as PlayEvent};
pub(crate) use super::study::Action as StudyAction;
use super::*;
use crate::learn::LearnRoute;
use crate::library::{OpponentKind, SettingChange, Setup};

pub(crate) const X_WINS: &str = "a1-a2-b1-b2-c1";
pub(crate) const O_WINS: &str = "a1-a2-b1-b2-a3-c2";

fn refused(refusal: Refusal) -> Event {
    AppEvent::Refused(refusal).into()
}

/// A page without the browser. Its clock stands still unless a test waits, which must confuse nothing.
#[derive(Clone)]
pub(crate) struct Page(Rc<State>, Log);

impl Deref for Page {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

impl Driver for Page {
    fn step(&mut self, action: Action) -> Step {
        let step = self.0.clone().step(action, self.0.library.now());
        self.0 = step.state.clone();
        step
    }

    fn log(&self) -> &Log {
        &self.1
    }

    fn log_mut(&mut self) -> &mut Log {
        &mut self.1
    }
}

impl Page {
    pub(crate) fn new() -> Self {
        Self::on_device(1)
    }

    fn on_device(seed: u32) -> Self {
        Self(Rc::new(State::new(Library::new(seed, 0), seed.into())), Log::default())
    }

    /// Lets a minute pass.
    fn wait(&mut self) -> &mut Self {
        let library = &mut Rc::make_mut(&mut self.0).library;
        library.set_time(library.now() + 60_000);
        self
    }

    pub(crate) fn linked(fragment: &str) -> Self {
        Self::new().open(fragment).clone()
    }

    pub(crate) fn against(level: Level) -> Self {
        let opponent = OpponentKind::Computer;
        Self::new().set_up(|setup| Setup { opponent, level, ..setup }).clone()
    }
}
