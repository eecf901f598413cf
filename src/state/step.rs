//! What an action gives besides the next state. The sender carries it out, in this order.

use std::rc::Rc;

use super::{Event, Navigation, OutgoingLink, Route, State};
use crate::coach::Review;
use crate::game::Game;
use crate::library::Part;

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) state: Rc<State>,
    pub(crate) effects: Effects,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Effects {
    /// The parts of the library to save.
    pub(crate) edits: Vec<Part>,
    /// A review that has just been made, to be stored beside them.
    pub(crate) review: Option<(Game, Rc<Review>)>,
    /// How the history is to reach the state's route. Without one, the address is only brought up
    /// to date.
    pub(crate) navigation: Option<Navigation>,
    /// To be spoken and sounded.
    pub(crate) events: Vec<Event>,
    pub(crate) commands: Vec<Command>,
}

/// Work for the browser. What comes of it, if anything, returns as an action.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// By the system's share sheet, or failing that as [`Self::Copy`].
    Share(OutgoingLink),
    Copy(OutgoingLink),
    /// By the share sheet where that takes files, or else as [`Self::DownloadBackup`].
    ShareBackup,
    DownloadBackup,
    DownloadUnreadable,
    DiscardUnreadable,
    PutBackUnreadable(Rc<Vec<(String, String)>>),
    /// As the browser's Back, or to this route where that would leave the site.
    GoBack(Route),
    /// `?lang=` would override the language that has just been chosen.
    DropQuery,
    /// Sound has been switched on. This shows how loud it will be.
    Chime,
}

impl Step {
    /// A step in which nothing has happened.
    pub(crate) fn idle(state: Rc<State>) -> Self {
        Self { state, effects: Effects::default() }
    }

    /// Adds the step that followed this one.
    pub(crate) fn extend(&mut self, Self { state, effects }: Self) {
        self.state = state;
        self.effects.edits.extend(effects.edits);
        self.effects.review = effects.review.or(self.effects.review.take());
        self.effects.navigation = effects.navigation.or(self.effects.navigation);
        self.effects.events.extend(effects.events);
        self.effects.commands.extend(effects.commands);
    }
}
