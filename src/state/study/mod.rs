//! Study: a review and Show why. It works on a copy of a game, and never edits the library.

mod review;
mod why;

use std::rc::Rc;

pub(crate) use why::Why;

use super::board::NumberPad;
use super::coaching::Outcomes;
use super::context::Context;
use super::job::Request;
use super::screen::Behaviour;
use super::{
    Answer, Direction, Errand, Input, Lens, Parcel, PlayRoute, Playable, Purpose, Refusal, Route,
    StudyRoute, Way,
};
use crate::coach::{Review, Reviewer};
use crate::computer::{Query, Verdict};
use crate::game::Game;
use crate::library::{Library, Settings};
use crate::notation::Link;
use crate::rules::{Mark, Position, Square};

#[derive(Clone, Debug)]
pub(crate) struct Study {
    /// The copy. Its cursor is the position on show, and a review speaks of the move after that.
    link: Link,
    /// The mark of a person who played alone at this device.
    pub(crate) you: Option<Mark>,
    pub(crate) topic: Topic,
    pub(crate) pad: NumberPad,
    outcomes: Outcomes,
}

#[derive(Clone, Debug)]
pub(crate) enum Topic {
    /// A review is being made, and `then` is what to look at once it is ready.
    Judging {
        reviewer: Rc<Reviewer>,
        then: Lens,
    },
    /// There is no review, and this is the reason.
    Unjudged(Refusal),
    Review {
        review: Rc<Review>,
        why: Option<Why>,
    },
    /// Show why by itself, for a game that is going on.
    Hint(Why),
    Cell(Why),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    /// Show the position with so many moves on the board.
    GoTo(usize),
    NextMistake,
    /// Play on from the position on show, in a practice copy.
    TryAgain,
    /// Start the review again, after the engine has failed.
    Retry,
    /// Give up waiting for the review.
    Cancel,
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Something else is on show: another move, or a step of a line.
    Looked,
    ReviewReady,
}

impl From<Event> for super::Event {
    fn from(event: Event) -> Self {
        Self::Study(event)
    }
}

impl Study {
    /// A review of the same game that `earlier` has made, or begun, is not made again.
    pub(super) fn open(earlier: Option<&Self>, route: StudyRoute, cx: &mut Context) -> Self {
        let StudyRoute { link, you, lens } = route;
        let earlier = earlier.filter(|it| it.game().at_end() == link.game);
        let mut study = Self {
            link,
            you,
            topic: earlier.map_or(Topic::Unjudged(Refusal::NothingToReview), |it| it.topic.clone()),
            pad: NumberPad::default(),
            outcomes: Outcomes::default(),
        };
        cx.call_off_job();
        study.look(lens, cx);
        study
    }

    pub(crate) fn game(&self) -> &Game {
        &self.link.game
    }

    /// The mark that the computer played, if it did.
    pub(crate) fn computer(&self) -> Option<Mark> {
        self.link.computer
    }

    /// The review, once it is ready.
    pub(crate) fn review(&self) -> Option<&Rc<Review>> {
        if let Topic::Review { review, .. } = &self.topic { Some(review) } else { None }
    }

    pub(crate) fn playable(&self) -> Playable {
        match (self.why(), self.mistake()) {
            (Some(Why::Picking), _) => Playable::Legal,
            (Some(_), _) => Playable::None(Refusal::Demonstrating),
            (None, Some(mistake)) => {
                Playable::Only(mistake.better.analysis.best, Refusal::Reviewing)
            }
            (None, None) => Playable::None(Refusal::Reviewing),
        }
    }

    /// What Show outcomes writes on the cells.
    pub(crate) fn outcomes(&self, settings: &Settings) -> &[(Square, Verdict)] {
        self.outcomes.of(self.game().position(), settings)
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::GoTo(cursor) => self.look(Lens::At(cursor), cx),
            Action::NextMistake => match self.next_mistake() {
                Some(index) => self.look(Lens::At(index), cx),
                None => cx.announce(Event::ReviewReady),
            },
            Action::TryAgain => self.practise(None, cx),
            Action::Retry => self.look(Lens::Review, cx),
            Action::Cancel => cx.run(Errand::StepBack),
            Action::Share => self.share(cx),
        }
    }

    fn share(&self, cx: &mut Context) {
        // Whoever played alone at this device, and not against the computer, played a friend.
        if self.you.is_some() && self.computer().is_none() {
            cx.show_friends_game(self.game().clone());
        } else {
            cx.run(Errand::Share(Parcel::new(self.link.write(), Purpose::Show)));
        }
    }

    fn look(&mut self, lens: Lens, cx: &mut Context) {
        (self.pad, cx.tab.link_offer) = (NumberPad::default(), None);
        let is_open = !self.game().is_over();
        match lens {
            Lens::WhyHint(analysis) if is_open => {
                self.topic = Topic::Hint(analysis.map_or(Why::Seeking(None), Why::best_line));
            }
            Lens::WhyCell if is_open => self.topic = Topic::Cell(Why::Picking),
            Lens::WhyHint(_) | Lens::WhyCell => self.review_with(Lens::At(usize::MAX), cx),
            Lens::Review | Lens::At(_) | Lens::WhyAt(_) => self.review_with(lens, cx),
        }
        cx.announce(Event::Looked);
    }

    fn route_with(&self, lens: Lens) -> Route {
        let link = Link { game: self.game().at_end(), ..self.link.clone() };
        Route::Study(Box::new(StudyRoute { link, you: self.you, lens }))
    }

    /// There is nothing to try once the game is over, so its end means its last move.
    fn practise(&self, first_move: Option<Square>, cx: &mut Context) {
        let game = self.game().at(self.game().cursor() - usize::from(self.game().is_over()));
        let link = Box::new(Link { game, ..self.link.clone() });
        cx.go(Way::In, Route::Play(PlayRoute::Practise(link, first_move)));
    }

    fn choose_cell(&mut self, square: Square, cx: &mut Context) -> Result<(), Refusal> {
        self.playable().check(self.game().position(), square)?;
        match self.why() {
            Some(_) => self.ask_about(square, cx),
            None => self.practise(Some(square), cx),
        }
        Ok(())
    }

    fn browse(&mut self, direction: Direction, cx: &mut Context) {
        if self.why().is_some() {
            self.step_line(|line| line.browse(direction), cx);
        } else if let Some(at) = direction.step(self.game().cursor(), 0, self.game().moves().len())
        {
            self.look(Lens::At(at), cx);
        }
    }
}

impl Behaviour for Study {
    fn route(&self) -> Route {
        let at = self.game().cursor();
        self.route_with(match &self.topic {
            Topic::Judging { then, .. } => then.clone(),
            Topic::Unjudged(_) | Topic::Review { why: None, .. } => Lens::At(at),
            Topic::Review { why: Some(_), .. } => Lens::WhyAt(at),
            Topic::Hint(_) => Lens::WhyHint(None),
            Topic::Cell(_) => Lens::WhyCell,
        })
    }

    fn board<'a>(&'a self, _: &'a Library) -> Option<(&'a Position, Playable)> {
        Some((self.game().position(), self.playable()))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Cell(square) => self.choose_cell(square, cx)?,
            Input::Digit(place) => {
                let playable = self.playable();
                if let Some(cell) =
                    self.pad.press(place, self.link.game.position(), playable, cx)?
                {
                    self.choose_cell(cell, cx)?;
                }
            }
            Input::Escape => {
                if !self.pad.unpick(cx) {
                    self.close_why(cx);
                }
            }
            Input::Hint | Input::Undo if self.why().is_some() => {
                return Err(Refusal::Demonstrating);
            }
            Input::Hint | Input::Undo => return Err(Refusal::Reviewing),
            Input::ShowWhy => {
                if self.can_show_why(cx.library.settings()) {
                    cx.go(Way::In, self.route_with(Lens::WhyAt(self.game().cursor())));
                }
            }
            Input::Browse(direction) => self.browse(direction, cx),
            Input::Advance => self.step_line(|line| line.advance(), cx),
        }
        Ok(())
    }

    fn request(&self, library: &Library) -> Option<Request> {
        match (&self.topic, self.why()) {
            (Topic::Judging { reviewer, .. }, _) => reviewer
                .pending()
                .map(|(game, nodes)| Request::now(game, Query::Analysis { nodes })),
            (Topic::Unjudged(_), _) | (_, Some(Why::Showing(_))) => None,
            (_, Some(Why::Seeking(cell))) => {
                Some(Request::now(self.game().followed_by(cell.as_slice()), Query::Hint))
            }
            (_, Some(Why::Picking) | None) => {
                self.outcomes.request(self.game(), library.settings())
            }
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<(), Refusal> {
        let is_stand_in = answer.is_stand_in;
        match (&self.topic, self.why()) {
            (Topic::Judging { .. }, _) => self.go_on_judging(answer, cx),
            (_, Some(&Why::Seeking(cell))) => self.show_line(cell, answer, cx),
            _ => self.outcomes.note(self.link.game.position(), answer),
        }
        if is_stand_in { Err(Refusal::NoEngine) } else { Ok(()) }
    }
}
