//! Study: an analysis board, a review and Show why. It works on a copy of a game, and edits no
//! game of the library's. All that it leaves there is a review's mistakes, for Learn.

mod action;
mod best;
mod exits;
mod lines;
mod review;
mod why;

pub(crate) use action::{Action, BadPaste, Event, PlayOnOpponent};
pub(crate) use best::BestMovesState;
pub(crate) use review::ReviewState;
pub(crate) use why::{Why, WhySubject};

use noughts::{Game, Mark, Position, PositionDraft, Square};
use noughts_coach::Query;

use super::board::NumberPad;
use super::context::Context;
use super::job::JobRequest;
use super::screen::Behaviour;
use super::{
    Answer, Direction, Input, Navigation, Playable, Refusal, Route, StudyMode, StudyRoute,
};
use crate::library::Library;
use crate::notation::Link;
use best::BestMoves;
use lines::Variations;

#[derive(Clone, Debug)]
pub(crate) struct Study {
    /// A copy of the game, with its players. The cursor is the position on show, or where the line
    /// on show leaves the game. A review describes the move after the cursor.
    link: Link,
    /// The mark of a person who played alone at this device.
    pub(crate) you: Option<Mark>,
    /// The line on show, if its position is not one of the game's.
    pub(crate) line: Option<Game>,
    lines: Variations,
    best: BestMoves,
    pub(crate) review_state: ReviewState,
    pub(crate) why: Option<Why>,
    pub(crate) pad: NumberPad,
    /// Play on from here has been pressed.
    pub(crate) asks_for_opponent: bool,
    /// What was wrong with the text in Moves.
    pub(crate) bad_paste: Option<BadPaste>,
    /// How many texts Moves has opened. Each empties the field, and nothing else does.
    pub(crate) pastes_opened: usize,
}

impl Study {
    /// Opens Study. It keeps the lines and the best moves of `earlier`, and its review if that is
    /// of the same game.
    pub(super) fn open(earlier: Option<&Self>, route: StudyRoute, cx: &mut Context) -> Self {
        let StudyRoute { link, you, mode, lines } = route;
        let same = earlier.filter(|it| it.game().has_moves_of(&link.game));
        let mut study = Self {
            review_state: match same.map(|it| &it.review_state) {
                None | Some(ReviewState::Failed) => ReviewState::initial(&link.game),
                Some(review_state) => review_state.clone(),
            },
            link,
            you,
            line: None,
            lines: earlier.map(|it| it.lines.clone()).unwrap_or_default(),
            best: earlier.map(|it| it.best.clone()).unwrap_or_default(),
            why: None,
            pad: NumberPad::default(),
            asks_for_opponent: false,
            bad_paste: None,
            pastes_opened: earlier.map_or(0, |it| it.pastes_opened),
        };
        for line in lines {
            study.lines.keep(&study.link.game, &line);
        }
        cx.cancel_job();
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
        self.line.as_ref().unwrap_or(self.game())
    }

    /// The mark that the computer played, if it did.
    pub(crate) fn computer(&self) -> Option<Mark> {
        self.link.computer
    }

    pub(crate) fn playable(&self) -> Playable {
        match self.why {
            Some(Why::Searching(_) | Why::Showing { .. }) => {
                Playable::None(Refusal::PlaybackRunning)
            }
            _ if self.shown().is_over() => Playable::None(Refusal::EndOfMoves),
            Some(Why::Picking) | None => Playable::Legal,
        }
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::GoTo(cursor) => self.go_to(&self.game().at(cursor), Event::ViewChanged, cx),
            Action::Show(line) => self.go_to(&line, Event::ViewChanged, cx),
            Action::LeaveLine => self.go_to(&self.game().clone(), Event::ViewChanged, cx),
            Action::NextMistake => match self.next_mistake() {
                Some(index) => self.act(Action::GoTo(index), cx),
                None => cx.announce(Event::ReviewReady),
            },
            Action::ShowBranch(branch) => {
                self.apply_mode(StudyMode::WhyAt(self.game().cursor(), branch), cx);
                cx.announce(Event::ViewChanged);
            }
            Action::Recalled(review) => self.take_review(review, cx),
            Action::Retry => {
                self.best = BestMoves::default();
                if let ReviewState::Failed = self.review_state {
                    self.review_state = ReviewState::initial(self.game());
                    if self.line.is_none() && !self.game().has_undone_moves() {
                        self.apply_mode(StudyMode::Review, cx);
                    }
                }
                cx.announce(Event::ViewChanged);
            }
            Action::Paste(text) => self.paste(&text, cx),
            Action::AskForOpponent => {
                self.cancel_pending_jump();
                self.asks_for_opponent = true;
            }
            Action::PlayOn(opponent) => self.play_on(opponent, cx),
            Action::Share => self.share(cx),
            Action::SetUp => {
                cx.go(Navigation::Push, Route::Editor(PositionDraft::of(self.shown().position())))
            }
        }
    }

    fn apply_mode(&mut self, mode: StudyMode, cx: &mut Context) {
        let (game, is_open) = (self.game().clone(), !self.game().is_over());
        match &mode {
            StudyMode::At(cursor) | StudyMode::WhyAt(cursor, _) => self.show(&game.at(*cursor), cx),
            StudyMode::Line { at, moves } => self.show(&game.at(*at).followed_by(moves), cx),
            StudyMode::Review | StudyMode::WhyHint(_) | StudyMode::WhyCell => self.show(&game, cx),
        }
        match mode {
            StudyMode::WhyHint(analysis) if is_open => self.why = Some(self.why_of_hint(analysis)),
            StudyMode::WhyCell if is_open => self.why = Some(Why::Picking),
            StudyMode::Review | StudyMode::WhyAt(..) => self.open_review(mode),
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
        self.line = is_line.then(|| self.lines.keep(&self.link.game, target));
        self.cancel_pending_jump();
        (self.why, self.pad, self.asks_for_opponent, self.bad_paste, cx.tab.link_offer) =
            Default::default();
    }

    fn go_to(&mut self, target: &Game, event: Event, cx: &mut Context) {
        self.show(target, cx);
        cx.announce(event);
    }

    fn route_with(&self, mode: StudyMode) -> Route {
        let link = Link { game: self.game().at_end(), ..self.link.clone() };
        let lines = self.lines().cloned().collect();
        Route::Study(Box::new(StudyRoute { link, you: self.you, mode, lines }))
    }

    fn choose_cell(&mut self, square: Square, cx: &mut Context) -> Result<(), Refusal> {
        let shown = self.shown();
        self.playable().check(shown.position(), square)?;
        if self.why.is_some() {
            self.ask_about(square, cx);
        } else if shown.moves().get(shown.cursor()) == Some(&square) {
            self.go_to(&shown.at(shown.cursor() + 1), Event::Tried, cx);
        } else {
            self.go_to(&shown.followed_by(&[square]), Event::Tried, cx);
        }
        Ok(())
    }

    fn browse(&mut self, direction: Direction, cx: &mut Context) {
        if self.why.is_some() {
            self.step_line(|line| line.browse(direction), cx);
        } else if let Some(target) = self.neighbour(direction) {
            self.go_to(&target, Event::ViewChanged, cx);
        }
    }
}

impl Behaviour for Study {
    fn route(&self) -> Route {
        let at = self.game().cursor();
        self.route_with(match (&self.review_state, &self.why, &self.line) {
            (ReviewState::Pending { then: Some(mode), .. }, ..) => mode.clone(),
            (_, Some(why), _) => why.mode(at),
            (_, None, Some(line)) => StudyMode::Line { at, moves: line.played()[at..].to_vec() },
            (_, None, None) => StudyMode::At(at),
        })
    }

    fn board<'a>(&'a self, _: &'a Library) -> Option<(&'a Position, Playable)> {
        Some((self.shown().position(), self.playable()))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Cell(square) => self.choose_cell(square, cx)?,
            Input::Digit(place) => {
                self.cancel_pending_jump();
                let (position, playable) = (self.shown().position().clone(), self.playable());
                if let Some(cell) = self.pad.press(place, &position, playable, cx)? {
                    self.choose_cell(cell, cx)?;
                }
            }
            Input::Escape if self.asks_for_opponent => {
                self.asks_for_opponent = false;
                cx.announce(Event::PlayOnCancelled);
            }
            Input::Escape if self.pad.unpick(cx) => {}
            Input::Escape if self.line.is_some() => self.act(Action::LeaveLine, cx),
            Input::Escape => self.close_why(cx),
            Input::Hint | Input::Undo if self.why.is_some() => {
                return Err(Refusal::PlaybackRunning);
            }
            Input::Hint => cx.announce(Event::BestMovesAsked),
            Input::Undo if self.shown().cursor() == 0 => return Err(Refusal::NothingToUndo),
            Input::Undo => self.browse(Direction::Back, cx),
            Input::ShowWhy => self.open_why(cx),
            Input::Browse(direction) => self.browse(direction, cx),
            Input::Advance => self.step_line(|line| line.advance(), cx),
        }
        Ok(())
    }

    /// The first best moves come before the review, and deeper ones after it.
    fn request(&self, _: &Library) -> Option<JobRequest> {
        match (&self.why, self.best_moves_state()) {
            (Some(Why::Showing { .. }), _) => None,
            (Some(Why::Searching(subject)), _) => Some(JobRequest::now(
                self.game().followed_by(subject.cell(self.game()).as_slice()),
                Query::Hint,
            )),
            (_, BestMovesState::Pending) => self.best.request(self.shown()),
            _ => match self.wanted_review() {
                Some(game) => Some(JobRequest::now(game, Query::Review)),
                None => self.best.request(self.shown()),
            },
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<(), Refusal> {
        let is_fallback = answer.is_fallback;
        match self.why {
            Some(Why::Searching(subject)) => self.show_line(subject, answer, cx),
            _ => self.best.store(self.shown().position().clone(), answer),
        }
        if is_fallback { Err(Refusal::NoEngine) } else { Ok(()) }
    }
}
