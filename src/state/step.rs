//! What an action gives besides the next state. `ui::shell` carries the effects out, in the order
//! of their fields.

use std::rc::Rc;

use noughts::Game;
use noughts_coach::Review;

use super::{Event, Navigation, OutgoingLink, Route, State};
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
    /// How the history should reach the state's route. With `None`, the current entry is only
    /// updated.
    pub(crate) navigation: Option<Navigation>,
    /// To be spoken and sounded.
    pub(crate) events: Vec<Event>,
    pub(crate) commands: Vec<Command>,
}

/// Work for the browser. What comes of it, if anything, returns as an action.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// Shares a link by the system's share sheet, or copies it if there is none.
    Share(OutgoingLink),
    Copy(OutgoingLink),
    /// Shares a backup by the share sheet if that takes files, and otherwise downloads it.
    ShareBackup,
    DownloadBackup,
    DownloadUnreadable,
    DiscardUnreadable,
    PutBackUnreadable(Rc<Vec<String>>),
    /// Asks the browser not to clear the storage.
    Persist,
    /// Goes back in the history, or to this route if that would leave the site.
    GoBack(Route),
    /// Removes the query, whose `lang` would override the language that has just been chosen.
    DropQuery,
    /// Fetches a newer release, if there is one.
    LookForRelease,
    /// Loads the page again at the link that it has refused, for a newer release to open.
    ReopenLink,
    /// Plays a note when sound is switched on, to show how loud it is.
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
