use fastrand::Rng;

use super::step::Effects;
use super::{Command, Event, Navigation, Route, Tab};
use crate::library::Library;

/// All that a screen can reach while it handles an action. No other screen is in here.
pub(super) struct Context<'a> {
    pub(super) library: &'a mut Library,
    pub(super) tab: &'a mut Tab,
    pub(super) effects: &'a mut Effects,
    /// Where the action leads, once it has been handled.
    pub(super) destination: &'a mut Option<Route>,
}

impl Context<'_> {
    pub(super) fn announce(&mut self, event: impl Into<Event>) {
        self.effects.events.push(event.into());
    }

    pub(super) fn run(&mut self, command: Command) {
        self.effects.commands.push(command);
    }

    pub(super) fn go(&mut self, navigation: Navigation, route: Route) {
        (self.effects.navigation, *self.destination) = (Some(navigation), Some(route));
    }

    /// Cancels the computer's job. Its answer will be dropped, even if the same question is asked
    /// again.
    pub(super) fn cancel_job(&mut self) {
        self.tab.revision += 1;
    }

    pub(super) fn library_and_rng(&mut self) -> (&mut Library, &mut Rng) {
        (self.library, &mut self.tab.rng)
    }
}
