//! Learn: the list of lessons and puzzles, and one of them on a board of its own.

mod solving;

use std::rc::Rc;

pub(crate) use solving::Solving;

use super::context::Context;
use super::job::Request;
use super::screen::Behaviour;
use super::{Answer, Errand, Input, Parcel, Playable, Purpose, Refusal, Route};
use crate::learn::{Attempt, Book, LearnRoute, LearnRouteError, PuzzleNumber, Subject};
use crate::library::Library;
use crate::rules::{Position, Variant};

#[derive(Clone, Debug, Default)]
pub(crate) struct Learn {
    pub(crate) page: Page,
    /// The puzzles, once they have been fetched.
    pub(crate) book: Option<Rc<Book>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Page {
    #[default]
    Menu,
    /// The menu, until the book arrives and this puzzle opens.
    Awaiting(LearnRoute),
    Solving(Box<Solving>),
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// The book of puzzles, unless it could not be fetched.
    Fetched(Option<Rc<Book>>),
    /// With a sentence to go before the link.
    Share(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The menu, or the start of a lesson or a puzzle.
    Opened,
    BadRoute(LearnRouteError),
    Moved,
    /// A move has been taken back.
    Missed,
    HintSought,
    Hint,
    /// Show why has begun, or taken a step.
    LineStepped,
    LineClosed,
}

impl From<Event> for super::Event {
    fn from(event: Event) -> Self {
        Self::Learn(event)
    }
}

impl Learn {
    pub(super) fn open(
        &self,
        route: Result<LearnRoute, LearnRouteError>,
        cx: &mut Context,
    ) -> Self {
        let (page, event) = match route.and_then(|route| self.page_at(route, cx)) {
            Ok(page) => (page, Event::Opened),
            Err(error) => (Page::Menu, Event::BadRoute(error)),
        };
        cx.call_off_job();
        cx.tab.link_offer = None;
        cx.announce(event);
        Self { page, book: self.book.clone() }
    }

    pub(crate) fn solving(&self) -> Option<&Solving> {
        if let Page::Solving(solving) = &self.page { Some(solving) } else { None }
    }

    pub(crate) fn learn_route(&self) -> LearnRoute {
        match &self.page {
            Page::Menu => LearnRoute::Menu,
            Page::Awaiting(route) => *route,
            Page::Solving(solving) => match solving.attempt.subject {
                Subject::Puzzle(_, Some(day)) => LearnRoute::Daily(day),
                subject => subject.lasting_route(),
            },
        }
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, &self.page) {
            (Action::Fetched(book), page) => {
                self.book = book.or(self.book.take());
                if let Page::Awaiting(route) = *page {
                    let route = self.book.as_ref().map(|_| route);
                    *self = self.open(route.ok_or(LearnRouteError::NotLoaded), cx);
                }
            }
            (Action::Share(sentence), Page::Solving(solving)) => {
                let fragment = solving.attempt.subject.lasting_route().to_string();
                cx.run(Errand::Share(Parcel { fragment, sentence, purpose: Purpose::Show }));
            }
            (Action::Share(_), Page::Menu | Page::Awaiting(_)) => {}
        }
    }

    fn page_at(&self, route: LearnRoute, cx: &mut Context) -> Result<Page, LearnRouteError> {
        let solving = |attempt| Ok(Page::Solving(Solving::new(attempt).into()));
        let (book, number, day) = match (route, &self.book) {
            (LearnRoute::Menu, _) => return Ok(Page::Menu),
            (LearnRoute::Lesson(lesson), _) => {
                return solving(Attempt::new(Subject::Lesson(lesson), lesson.exercise()));
            }
            (_, None) => return Ok(Page::Awaiting(route)),
            (LearnRoute::Puzzle(number), Some(book)) => (book, Some(number), None),
            (LearnRoute::Daily(day), Some(book)) => (book, book.daily(day), Some(day)),
            (LearnRoute::NextPuzzle(variant), Some(book)) => {
                (book, self.next_puzzle(book, variant, cx), None)
            }
        };
        let number = number.ok_or(LearnRouteError::NotLoaded)?;
        let last = book.puzzles().count();
        let puzzle = book.get(number).ok_or(LearnRouteError::NoSuchPuzzle { number, last })?;
        let exercise = puzzle.exercise().ok_or(LearnRouteError::NotLoaded)?;
        let mut attempt = Attempt::new(Subject::Puzzle(number, day), exercise);
        recall_effort(&mut attempt, cx.library);
        solving(attempt)
    }

    fn next_puzzle(
        &self,
        book: &Book,
        variant: Option<Variant>,
        cx: &mut Context,
    ) -> Option<PuzzleNumber> {
        let (library, coin) = cx.library_and_coin();
        let current = self.solving().map(|solving| solving.attempt.subject);
        book.next(
            library.progress().skill,
            |number, puzzle| {
                variant.is_none_or(|it| it == puzzle.variant)
                    && !matches!(current, Some(Subject::Puzzle(it, _)) if it == number)
            },
            |number| library.progress().solution(number).is_some(),
            coin,
        )
    }
}

/// A puzzle's misses and hint count, whenever and in whichever tab they came.
fn recall_effort(attempt: &mut Attempt, library: &Library) {
    if let Subject::Puzzle(number, _) = attempt.subject
        && let Some(earlier) = library.progress().puzzle(number)
    {
        attempt.misses = attempt.misses.max(earlier.misses);
        attempt.has_had_hint |= earlier.had_hint;
    }
}

impl Behaviour for Learn {
    fn route(&self) -> Route {
        Route::Learn(Ok(self.learn_route()))
    }

    fn board<'a>(&'a self, _: &'a Library) -> Option<(&'a Position, Playable)> {
        self.solving().map(|it| (it.attempt.game.position(), it.check_turn().into()))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        if let Page::Solving(solving) = &mut self.page { solving.input(input, cx) } else { Ok(()) }
    }

    fn request(&self, _: &Library) -> Option<Request> {
        self.solving()?.request()
    }

    fn follow_library(&mut self, cx: &mut Context) {
        if let Page::Solving(solving) = &mut self.page {
            recall_effort(&mut solving.attempt, cx.library);
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<(), Refusal> {
        if let Page::Solving(solving) = &mut self.page {
            solving.answer(answer, cx)
        } else {
            Ok(())
        }
    }
}
