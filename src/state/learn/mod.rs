//! Learn: the player's progress, a game's course, and one lesson or puzzle on a board of its own.

mod choosing;
mod opening;
mod overview;
mod recording;
mod solving;
mod subject;

use std::rc::Rc;

pub(crate) use choosing::{next_step, onward};
pub(crate) use overview::{Course, IdeaTally, earlier_days, open_step, ratings, weakest_ideas};
pub(crate) use solving::{Help, Solving};
pub(crate) use subject::Subject;

use super::context::Context;
use super::job::Request;
use super::screen::Behaviour;
use super::{Answer, Errand, Input, Parcel, Playable, Purpose, Refusal, Route, Tab, Way};
use crate::learn::{Attempt, Day, LearnRoute, LearnRouteError, Syllabus};
use crate::library::Library;
use crate::rules::{Position, Variant};

/// Until the syllabus and its words have arrived, there is nothing else to show.
#[derive(Clone, Debug)]
pub(crate) enum Learn {
    Waiting {
        /// What opens then.
        route: Result<LearnRoute, LearnRouteError>,
        download: Download,
    },
    Ready {
        syllabus: Rc<Syllabus>,
        /// The tab's count of languages when the words came.
        language: u32,
        page: Page,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Download {
    /// A new number calls off the download that is under way, and starts another.
    pub(crate) number: u32,
    /// It has failed, or is taking too long. A slow one may yet arrive.
    pub(crate) has_failed: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Page {
    Menu,
    Course(Variant),
    Solving(Box<Solving>),
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Fetched(Rc<Syllabus>),
    FetchFailed,
    FetchAgain,
    /// The pause before the other side's reply is over.
    Reply,
    OpenStudy,
    /// With a sentence to go before the link.
    Share(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Something else is on show: a list, news of the download, or an exercise from its start.
    Opened,
    BadRoute(LearnRouteError),
    /// An address has named a day, and a puzzle that is not that day's.
    OtherDay(Day),
    Moved,
    /// A move has been taken back.
    Missed,
    /// A nudge or a move has been given, or is being looked for.
    Helped,
    /// Show why has begun, or taken a step.
    LineStepped,
    LineClosed,
}

impl From<Event> for super::Event {
    fn from(event: Event) -> Self {
        Self::Learn(event)
    }
}

impl Default for Learn {
    fn default() -> Self {
        Self::Waiting { route: Ok(LearnRoute::Menu), download: Download::default() }
    }
}

impl Learn {
    pub(crate) fn solving(&self) -> Option<&Solving> {
        if let Self::Ready { page: Page::Solving(it), .. } = self { Some(it) } else { None }
    }

    /// The download that should be under way, if any. After a change of language, a page that is
    /// open keeps its old words until the new ones come.
    pub(crate) fn wanted_download(&self, tab: &Tab) -> Option<[u32; 2]> {
        match self {
            Self::Waiting { download, .. } => Some([tab.language, download.number]),
            Self::Ready { language, .. } => {
                (*language != tab.language).then_some([tab.language, 0])
            }
        }
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, &mut *self) {
            (Action::Fetched(syllabus), Self::Waiting { route, .. }) => {
                let route = route.clone();
                let menu = Self::Ready { syllabus, language: cx.tab.language, page: Page::Menu };
                *self = menu.open(route, cx);
            }
            (Action::Fetched(_), Self::Ready { language, .. }) => *language = cx.tab.language,
            (Action::FetchFailed, Self::Waiting { download, .. }) if !download.has_failed => {
                download.has_failed = true;
                cx.announce(Event::Opened);
            }
            (Action::FetchAgain, Self::Waiting { download, .. }) => {
                *download = Download { number: download.number + 1, has_failed: false };
                cx.announce(Event::Opened);
            }
            (Action::Reply, Self::Ready { page: Page::Solving(solving), .. }) => solving.reply(cx),
            (Action::OpenStudy, Self::Ready { page: Page::Solving(solving), .. }) => {
                let Attempt { exercise, game, .. } = &solving.attempt;
                cx.go(Way::In, Route::study_of(game, exercise.game.cursor()));
                solving.is_in_study = true;
            }
            (Action::Share(sentence), Self::Ready { page: Page::Solving(solving), .. }) => {
                let fragment = solving.subject.shared_route(&solving.attempt.exercise).fragment();
                cx.run(Errand::Share(Parcel { fragment, sentence, purpose: Purpose::Show }));
            }
            // Any other has come too late for the page that sent it.
            _ => {}
        }
    }

    fn solving_mut(&mut self) -> Option<&mut Solving> {
        if let Self::Ready { page: Page::Solving(it), .. } = self { Some(it) } else { None }
    }

    fn learn_route(&self) -> Result<LearnRoute, LearnRouteError> {
        match self {
            Self::Waiting { route, .. } => route.clone(),
            Self::Ready { page: Page::Menu, .. } => Ok(LearnRoute::Menu),
            Self::Ready { page: Page::Course(variant), .. } => Ok(LearnRoute::Course(*variant)),
            Self::Ready { page: Page::Solving(solving), .. } => Ok(solving.subject.route()),
        }
    }
}

impl Behaviour for Learn {
    fn route(&self) -> Route {
        Route::Learn(self.learn_route())
    }

    fn board<'a>(&'a self, _: &'a Library) -> Option<(&'a Position, Playable)> {
        self.solving().map(|it| (it.attempt.game.position(), it.check_turn().into()))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        self.solving_mut().map_or(Ok(()), |solving| solving.input(input, cx))
    }

    fn request(&self, _: &Library) -> Option<Request> {
        self.solving()?.request()
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<(), Refusal> {
        self.solving_mut().map_or(Ok(()), |solving| solving.answer(answer, cx))
    }
}
