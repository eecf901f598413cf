//! Study: one board, with a review of its game or the tools to analyse it. It works on a copy, and
//! edits no game of the library's. All that it leaves there is a review's mistakes, for Learn.

mod action;
mod best;
mod exits;
mod lines;
mod paste;
mod retry;
mod review;
mod why;

pub(crate) use action::{Action, BadPaste, Event, PlayOnOpponent};
pub(crate) use best::BestMovesState;
pub(crate) use retry::{Help, Retry};
pub(crate) use review::{Page, ReviewState};
pub(crate) use why::{Why, WhySubject};

use std::rc::Rc;

use noughts::{Game, Mark, Position, PositionDraft, Square};
use noughts_coach::{Query, Review};

use super::board::NumberPad;
use super::context::Context;
use super::job::JobRequest;
use super::screen::Behaviour;
use super::{
    Answer, Direction, Input, Navigation, Playable, Refusal, Route, StudyMode, StudyPart,
    StudyRoute,
};
use crate::library::Library;
use crate::notation::Link;
use best::BestMoves;
use lines::Variations;

#[derive(Clone, Debug)]
pub(crate) struct Study {
    /// A copy of the game, with its players. The cursor is the position on show, or where the line
    /// on show leaves the game.
    link: Link,
    /// The mark of a person who played it alone at this device.
    pub(crate) you: Option<Mark>,
    pub(crate) part: StudyPart,
    pub(crate) activity: Activity,
    /// The line on show, if its position is not one of the game's.
    pub(crate) line: Option<Game>,
    lines: Variations,
    best: BestMoves,
    pub(crate) review_state: ReviewState,
    pub(crate) pad: NumberPad,
    /// How many texts Moves has opened. Each empties the field, and nothing else does.
    pub(crate) pastes_opened: usize,
}

/// What is being done with the position on show. Showing another position ends it.
#[derive(Clone, Debug)]
pub(crate) enum Activity {
    Looking,
    /// The review has not yet got as far as its card with this index.
    AwaitingCard(usize),
    Summary,
    Retry(Box<Retry>),
    Why(Why),
    /// Play on from here has been pressed.
    ChoosingOpponent,
    /// The worker is reading the text in Moves, for which this is the request.
    ReadingPaste(String),
    /// The text in Moves has been refused.
    MendingPaste(BadPaste),
}

impl Study {
    /// Opens Study. It keeps the lines and the best moves of `earlier`, and its review if that is
    /// of the same game.
    pub(super) fn open(earlier: Option<&Self>, route: StudyRoute, cx: &mut Context) -> Self {
        let StudyRoute { link, you, part, mode, lines } = route;
        let same = earlier.filter(|it| it.game().has_moves_of(&link.game));
        let mut study = Self {
            link,
            you,
            part,
            activity: Activity::Looking,
            line: None,
            lines: earlier.map(|it| it.lines.clone()).unwrap_or_default(),
            best: earlier.map(|it| it.best.clone()).unwrap_or_default(),
            review_state: ReviewState::Unopened,
            pad: NumberPad::default(),
            pastes_opened: earlier.map_or(0, |it| it.pastes_opened),
        };
        for line in lines {
            study.lines.keep(&study.link.game, &line);
        }
        cx.cancel_job();
        if part == StudyPart::Review {
            study.review_state = ReviewState::Starting;
        }
        if let Some(review) = same.and_then(Self::review) {
            study.keep_review(Rc::clone(review), cx);
        }
        study.apply_mode(mode, cx);
        cx.announce(Event::ViewChanged);
        study
    }

    /// The game that is studied.
    pub(crate) fn game(&self) -> &Game {
        &self.link.game
    }

    /// The game or the line whose position is on the board.
    pub(crate) fn shown(&self) -> &Game {
        match &self.activity {
            Activity::Retry(retry) => &retry.run.game,
            _ => self.listed(),
        }
    }

    /// The game or the line that is stepped through. Try again leaves it where it was.
    pub(crate) fn listed(&self) -> &Game {
        self.line.as_ref().unwrap_or(self.game())
    }

    /// The mark that the computer played, if it did.
    pub(crate) fn computer(&self) -> Option<Mark> {
        self.link.computer
    }

    pub(crate) fn playable(&self) -> Playable {
        match &self.activity {
            Activity::Why(Why::Searching(_) | Why::Showing { .. }) => {
                Playable::None(Refusal::PlaybackRunning)
            }
            Activity::Retry(retry) if retry.is_judging() => Playable::None(Refusal::ComputersTurn),
            _ if self.shown().is_over() => Playable::None(Refusal::EndOfMoves),
            _ => Playable::Legal,
        }
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::ChoosePart(part) => self.choose_part(part, cx),
            Action::GoTo(cursor) => self.go_to(&self.game().at(cursor), Event::ViewChanged, cx),
            Action::StepTo(cursor) => self.go_to(&self.listed().at(cursor), Event::ViewChanged, cx),
            Action::Show(line) => self.go_to(&line, Event::ViewChanged, cx),
            Action::LeaveLine => self.act(Action::GoTo(self.card_cursor()), cx),
            Action::RemoveLine(line) => self.remove_line(&line, cx),
            Action::ReviewLine => self.review_line(cx),
            Action::NextCard => {
                self.open_card(self.next_card(), cx);
                cx.announce(Event::ViewChanged);
            }
            Action::TryAgain => self.try_again(cx),
            Action::ShowBranch(branch) if self.why().is_some() => {
                self.apply_mode(StudyMode::WhyAt(self.game().cursor(), branch), cx);
                cx.announce(Event::ViewChanged);
            }
            Action::ShowBranch(_) => {}
            Action::RestartEngine => {
                self.best = BestMoves::default();
                if let ReviewState::Failed = self.review_state {
                    self.review_state = ReviewState::Starting;
                }
                cx.announce(Event::ViewChanged);
            }
            Action::Paste(text) => self.paste(&text, cx),
            Action::PasteRead(reply) => self.take_paste(reply.as_deref(), cx),
            Action::AskForOpponent => self.activity = Activity::ChoosingOpponent,
            Action::PlayOn(opponent) => self.play_on(opponent, cx),
            Action::Share => self.share(cx),
            Action::SetUp => {
                cx.go(Navigation::Push, Route::Editor(PositionDraft::of(self.shown().position())))
            }
        }
    }

    fn apply_mode(&mut self, mode: StudyMode, cx: &mut Context) {
        let (game, is_open) = (self.game().clone(), !self.game().is_over());
        let target = match &mode {
            StudyMode::At(cursor) | StudyMode::WhyAt(cursor, _) => game.at(*cursor),
            StudyMode::Line { at, moves } => game.at(*at).followed_by(moves),
            _ => game,
        };
        self.show(&target, cx);
        match mode {
            StudyMode::Review => self.open_card(0, cx),
            StudyMode::Summary => self.open_card(usize::MAX, cx),
            StudyMode::WhyAt(_, branch) => self.open_why_of_move(branch, cx),
            StudyMode::WhyHint(analysis) if is_open => {
                self.activity = Activity::Why(self.why_of_hint(analysis));
            }
            StudyMode::WhyCell if is_open => self.activity = Activity::Why(Why::Picking),
            StudyMode::At(_)
            | StudyMode::Line { .. }
            | StudyMode::WhyHint(_)
            | StudyMode::WhyCell => {}
        }
    }

    /// Puts the position of `target` on the board, as the game's own or else as a line's.
    fn show(&mut self, target: &Game, cx: &mut Context) {
        self.link.game = self.game().at(self.game().moves_shared_with(target));
        let is_line = self.game().cursor() < target.cursor();
        self.line = is_line.then(|| self.whole_line(target));
        (self.activity, self.pad, cx.tab.link_offer) =
            (Activity::Looking, NumberPad::default(), None);
    }

    fn go_to(&mut self, target: &Game, event: Event, cx: &mut Context) {
        self.show(target, cx);
        cx.announce(event);
    }

    fn route_with(&self, mode: StudyMode) -> Route {
        let link = Link { game: self.game().at_end(), ..self.link.clone() };
        let (you, part, lines) = (self.you, self.part, self.lines().cloned().collect());
        Route::Study(Box::new(StudyRoute { link, you, part, mode, lines }))
    }

    fn choose_cell(&mut self, square: Square, cx: &mut Context) -> Result<(), Refusal> {
        self.playable().check(self.shown().position(), square)?;
        match &mut self.activity {
            Activity::Why(_) => self.ask_about(square, cx),
            Activity::Retry(retry) if retry.run.awaits_move() => {
                self.pad = NumberPad::default();
                retry.play(square, cx);
            }
            _ => self.try_move(square, cx),
        }
        Ok(())
    }

    fn browse(&mut self, direction: Direction, cx: &mut Context) {
        if self.why().is_some() {
            self.step_line(|line| line.browse(direction), cx);
        } else if let Some(target) = self.neighbour(direction) {
            self.go_to(&target, Event::ViewChanged, cx);
        }
    }

    fn escape(&mut self, cx: &mut Context) {
        match self.activity {
            _ if self.pad.unpick(cx) => {}
            Activity::ChoosingOpponent => {
                self.activity = Activity::Looking;
                cx.announce(Event::PlayOnCancelled);
            }
            Activity::Why(_) => self.close_why(cx),
            Activity::Retry(_) => self.act(Action::LeaveLine, cx),
            _ if self.line.is_some() => self.act(Action::LeaveLine, cx),
            _ => {}
        }
    }
}

impl Behaviour for Study {
    fn route(&self) -> Route {
        let at = self.game().cursor();
        self.route_with(match (&self.activity, &self.line) {
            (Activity::AwaitingCard(0), _) => StudyMode::Review,
            (Activity::AwaitingCard(usize::MAX) | Activity::Summary, _) => StudyMode::Summary,
            (Activity::Why(why), _) => why.mode(at, self.part),
            (_, Some(line)) => StudyMode::Line { at, moves: line.played()[at..].to_vec() },
            (_, None) => StudyMode::At(at),
        })
    }

    fn board<'a>(&'a self, _: &'a Library) -> Option<(&'a Position, Playable)> {
        Some((self.shown().position(), self.playable()))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        let is_at_start = self.listed().cursor() == 0;
        match (input, &mut self.activity) {
            (Input::Cell(square), _) => self.choose_cell(square, cx)?,
            (Input::Digit(place), _) => {
                let (position, playable) = (*self.shown().position(), self.playable());
                if let Some(cell) = self.pad.press(place, &position, playable, cx)? {
                    self.choose_cell(cell, cx)?;
                }
            }
            (Input::Escape, _) => self.escape(cx),
            (Input::Hint | Input::Undo, Activity::Why(_)) => return Err(Refusal::PlaybackRunning),
            (Input::Hint, Activity::Retry(retry)) => retry.ask_for_help(cx),
            (Input::Undo, Activity::Retry(_)) => {
                self.activity = Activity::Looking;
                self.try_again(cx);
            }
            (Input::Hint, _) if self.part == StudyPart::Review => cx.announce(Event::ViewChanged),
            (Input::Hint, _) => cx.announce(Event::BestMovesAsked),
            (Input::Undo, _) if is_at_start => return Err(Refusal::NothingToUndo),
            (Input::Undo, _) => self.browse(Direction::Back, cx),
            (Input::ShowWhy, _) => self.open_why(cx),
            (Input::Browse(direction), _) => self.browse(direction, cx),
            (Input::Advance, _) => self.step_line(|line| line.advance(), cx),
        }
        Ok(())
    }

    fn request(&self, _: &Library) -> Option<JobRequest> {
        match (&self.activity, self.part) {
            (Activity::Retry(retry), _) if retry.is_judging() => Some(retry.request()),
            (&Activity::Why(Why::Searching(WhySubject::Hint)), _) => {
                Some(JobRequest::now(self.game().clone(), Query::Hint))
            }
            (&Activity::Why(Why::Searching(WhySubject::Cell(square))), _) => {
                Some(JobRequest::now(self.game().followed_by(&[square]), Query::Hint))
            }
            (_, StudyPart::Review) => self.review_request(),
            (Activity::Why(_), StudyPart::Analyse) => None,
            (_, StudyPart::Analyse) => self.best.request(self.shown()),
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<(), Refusal> {
        let is_fallback = answer.is_fallback;
        match &mut self.activity {
            Activity::Retry(retry) => retry.judge(answer, cx),
            &mut Activity::Why(Why::Searching(subject)) => self.show_line(subject, answer, cx),
            _ => self.best.store(*self.shown().position(), answer),
        }
        if is_fallback { Err(Refusal::NoEngine) } else { Ok(()) }
    }

    fn take_review(&mut self, review: Option<Rc<Review>>, cx: &mut Context) {
        self.follow_review(review, cx);
    }
}
