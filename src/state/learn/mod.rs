//! Learn: the player's progress, a game's course, a set of puzzles, and one lesson or puzzle on a
//! board of its own.

mod choosing;
mod opening;
mod overview;
mod picker;
mod recording;
mod sets;
mod solving;
mod source;
mod stake;

use std::rc::Rc;

pub(crate) use choosing::{Milestone, easiest_puzzle, next_lesson, own_game, puzzle_game, resume};
pub(crate) use overview::{
    Course, IdeaTally, earlier_days, is_done, ratings, solved_steps, weakest_ideas,
};
pub(crate) use picker::{PUZZLES_PER_SHEET, Picker, PickerAction, PuzzleFilter};
pub(crate) use sets::{Go, Grade, current_go};
pub(crate) use solving::{Help, Solving};
pub(crate) use source::ExerciseSource;
pub(crate) use stake::Stake;

use noughts::{Position, Variant};
use noughts_coach::ExerciseRun;

use super::context::Context;
use super::job::JobRequest;
use super::screen::Behaviour;
use super::{
    Answer, Command, Input, Navigation, OutgoingLink, Playable, Refusal, Route, SharePurpose, Tab,
};
use crate::learn::{Day, GoId, LearnContent, LearnRoute, LearnRouteError, PuzzleSet, SetPage};
use crate::library::{Library, Task, clean_name};

/// The Learn screen. It waits until its lessons, puzzles and messages have been downloaded.
#[derive(Clone, Debug)]
pub(crate) enum Learn {
    Waiting {
        /// The page to open once the download has arrived.
        route: Result<LearnRoute, LearnRouteError>,
        download: Download,
    },
    Ready {
        content: Rc<LearnContent>,
        /// The value of `Tab::language` when the messages were downloaded.
        language: u32,
        page: Page,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Download {
    /// A new number cancels the download that is under way, and starts another.
    pub(crate) number: u32,
    /// It has failed, or is taking too long. A slow one may yet arrive.
    pub(crate) has_failed: bool,
    /// A newer release has replaced the files, so only a reload can help.
    pub(crate) is_outdated: bool,
}

impl Download {
    fn next(self) -> Self {
        Self { number: self.number + 1, ..Self::default() }
    }
}

/// Identifies a download. Whenever it changes, the files are fetched anew.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct WantedDownload {
    language: u32,
    number: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum Page {
    Menu,
    Course(Variant),
    Solving(Box<Solving>),
    Picker(Picker),
    /// Asks whether to go on with this go, at this page, or to start afresh.
    SetStart(PuzzleSet, GoId, SetPage),
    SetResult(PuzzleSet, GoId),
    Worksheet(PuzzleSet),
    Answers(PuzzleSet),
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Fetched(Rc<LearnContent>),
    FetchFailed,
    FilesReplaced,
    FetchAgain,
    /// The pause before the other side's reply is over.
    Reply,
    OpenStudy,
    Pick(PickerAction),
    /// Opens a set's QR code, worksheet or puzzles. One that is being made is then a recent set.
    HandOut(Route),
    /// Takes up the go that is on show.
    GoOn,
    /// Starts a new go at the set.
    StartAfresh,
    /// Names the pupil whose result is on show.
    Name(String),
    /// Shares the page's link, with a sentence to go before it.
    Share(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Something else is on show: a list, news of the download, or an exercise from its start.
    Opened,
    BadRoute(LearnRouteError),
    /// An address has named a day, and a puzzle that is not that day's.
    OtherDay(Day),
    /// A set has opened without these items, which name no puzzle.
    LeftOut(Vec<String>),
    /// The set that is being made has changed, or its filter.
    Picked,
    Moved,
    /// A wrong move has been taken back.
    Missed,
    /// A nudge or a move has been given, or is being looked for.
    Helped,
    /// Show why has begun, or taken a step.
    LineStepped,
    /// Show why or a miss has been cleared off the board.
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
    pub(crate) fn wanted_download(&self, tab: &Tab) -> Option<WantedDownload> {
        let number = match self {
            Self::Waiting { download, .. } => download.number,
            Self::Ready { language, .. } if *language == tab.language_revision => return None,
            Self::Ready { .. } => 0,
        };
        Some(WantedDownload { language: tab.language_revision, number })
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, &mut *self) {
            (Action::Fetched(content), Self::Waiting { route, .. }) => {
                let route = route.clone();
                let menu =
                    Self::Ready { content, language: cx.tab.language_revision, page: Page::Menu };
                *self = menu.open(route, cx);
            }
            (Action::Fetched(_), Self::Ready { language, .. }) => {
                *language = cx.tab.language_revision
            }
            (Action::FetchFailed, Self::Waiting { download, .. }) if !download.has_failed => {
                download.has_failed = true;
                cx.announce(Event::Opened);
            }
            (Action::FilesReplaced, Self::Waiting { download, .. }) => {
                (download.has_failed, download.is_outdated) = (true, true);
                cx.announce(Event::Opened);
            }
            (Action::FetchAgain, Self::Waiting { download, .. }) => {
                *download = download.next();
                cx.announce(Event::Opened);
            }
            (Action::Reply, Self::Ready { page: Page::Solving(solving), .. }) => solving.reply(cx),
            (Action::OpenStudy, Self::Ready { page: Page::Solving(solving), .. }) => {
                let ExerciseRun { exercise, game, .. } = &solving.run;
                cx.go(Navigation::Push, Route::study_of(game, exercise.game.cursor()));
                solving.awaits_return = true;
            }
            (Action::Share(sentence), Self::Ready { page: Page::Solving(solving), .. }) => {
                let fragment = solving.source.shared_route(&solving.run.exercise).fragment();
                let link = OutgoingLink::new(fragment, SharePurpose::Show);
                cx.run(Command::Share(OutgoingLink { sentence, ..link }));
                solving.awaits_return = true;
            }
            (Action::Share(sentence), Self::Ready { page: Page::SetResult(set, _), .. }) => {
                share_set(set, sentence, cx);
            }
            (Action::Share(_), Self::Ready { page: Page::Picker(Picker { set, .. }), .. }) => {
                picker::remember(set, cx.library);
                share_set(set, None, cx);
            }
            (Action::HandOut(route), Self::Ready { page, .. }) => {
                if let Page::Picker(picker) = page {
                    picker::remember(&picker.set, cx.library);
                }
                cx.go(Navigation::Push, route);
            }
            (action @ (Action::GoOn | Action::StartAfresh), Self::Ready { page, .. }) => {
                let (set, go, page) = match page {
                    Page::SetStart(set, go, page) => (set, *go, *page),
                    Page::SetResult(set, go) => (set, *go, SetPage::Continue),
                    _ => return,
                };
                sets::take_go(set, matches!(action, Action::GoOn).then_some(go), page, cx);
            }
            (Action::Name(name), Self::Ready { page: Page::SetResult(set, go), .. }) => {
                // A result that is on offer was written with the earlier name.
                cx.tab.link_offer = None;
                let task = Task::Pupil(set.id(), *go);
                cx.library.edit_attempt(task, |pupil| pupil.name = clean_name(&name));
            }
            (Action::Pick(action), Self::Ready { page: Page::Picker(picker), content, .. }) => {
                picker.act(action, &content.book, cx);
            }
            // Any other action was meant for a page that has since closed.
            _ => {}
        }
    }

    fn solving_mut(&mut self) -> Option<&mut Solving> {
        if let Self::Ready { page: Page::Solving(it), .. } = self { Some(it) } else { None }
    }

    fn learn_route(&self) -> Result<LearnRoute, LearnRouteError> {
        let page = match self {
            Self::Waiting { route, .. } => return route.clone(),
            Self::Ready { page, .. } => page,
        };
        Ok(match page {
            Page::Menu => LearnRoute::Menu,
            Page::Course(variant) => LearnRoute::Course(*variant),
            Page::Solving(solving) => solving.source.route(),
            Page::Picker(picker) => LearnRoute::set(&picker.set, SetPage::Picker),
            Page::SetStart(set, _, page) => LearnRoute::set(set, *page),
            Page::SetResult(set, go) => LearnRoute::in_go(set, *go, SetPage::Result),
            Page::Worksheet(set) => LearnRoute::set(set, SetPage::Worksheet),
            Page::Answers(set) => LearnRoute::set(set, SetPage::Answers),
        })
    }
}

fn share_set(set: &PuzzleSet, sentence: Option<String>, cx: &mut Context) {
    let fragment = LearnRoute::set(set, SetPage::Continue).to_string();
    let link = OutgoingLink::new(fragment, SharePurpose::Show);
    cx.run(Command::Share(OutgoingLink { sentence, ..link }));
}

impl Behaviour for Learn {
    fn route(&self) -> Route {
        Route::Learn(self.learn_route())
    }

    fn board<'a>(&'a self, _: &'a Library) -> Option<(&'a Position, Playable)> {
        self.solving().map(|it| (it.run.game.position(), it.check_turn().into()))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        let (set, parent) = match (&mut *self, input) {
            (Self::Ready { page: Page::Solving(it), .. }, _) => return it.input(input, cx),
            (Self::Ready { page: Page::Worksheet(it), .. }, Input::Escape) => {
                (it, SetPage::Continue)
            }
            (Self::Ready { page: Page::Answers(it), .. }, Input::Escape) => (it, SetPage::Picker),
            _ => return Ok(()),
        };
        cx.run(Command::GoBack(Route::learn(LearnRoute::set(set, parent))));
        Ok(())
    }

    fn request(&self, _: &Library) -> Option<JobRequest> {
        self.solving()?.request()
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<(), Refusal> {
        self.solving_mut().map_or(Ok(()), |solving| solving.answer(answer, cx))
    }
}
