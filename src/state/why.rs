//! Show why: a line of play, laid over the position on show one move at a time.

use super::{ActionError, Coaching, Direction, Event, State};
use crate::computer::{Verdict, solve, verdict_of_move};
use crate::game::Game;
use crate::library::Switch;
use crate::rules::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// The player is to pick the cell to ask about.
    Picking,
    Showing(Demonstration),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Demonstration {
    pub(crate) line: Vec<Square>,
    /// How many of its moves are on the board: at least one.
    pub(crate) steps: usize,
    /// It is best play, and not only the search's guess at that.
    pub(crate) is_proven: bool,
    /// It goes on by itself, until the player takes a step.
    pub(crate) is_running: bool,
}

impl Demonstration {
    pub(crate) fn shown(&self) -> &[Square] {
        &self.line[..self.steps]
    }

    pub(super) fn step_target(&self, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Back => (self.steps > 1).then(|| self.steps - 1),
            Direction::Forward => (self.steps < self.line.len()).then_some(self.steps + 1),
        }
    }
}

impl State {
    pub(crate) fn demonstration(&self) -> Option<&Demonstration> {
        if let Some(Why::Showing(demonstration)) = &self.mode.why {
            Some(demonstration)
        } else {
            None
        }
    }

    /// The game on show, with as much of the line as has been played.
    pub(crate) fn demonstrated(&self) -> Game {
        self.shown().followed_by(self.demonstration().map_or(&[], Demonstration::shown))
    }

    /// What Show outcomes writes on a cell.
    pub(crate) fn outcome_of(&self, square: Square) -> Option<Verdict> {
        let position = self.shown().position();
        let is_wanted = self.settings().is_on(Switch::Outcomes)
            && position.variant().is_solved()
            && (self.mode.coaching.review().is_some() || self.check_turn().is_ok());
        is_wanted.then(|| verdict_of_move(position, square)).flatten()
    }

    pub(crate) fn can_show_why(&self) -> bool {
        let loses = |square| matches!(self.outcome_of(square), Some(Verdict::Loss(_)));
        self.mode.coaching.advice().is_some() || self.shown().position().squares().any(loses)
    }

    pub(super) fn show_why(&mut self) {
        let index = self.shown().cursor();
        if let Coaching::Hinting { advice, .. } = &self.mode.coaching {
            self.demonstrate(advice.analysis.line.clone(), advice.analysis.verdict.is_proven());
        } else if let Some(review) = self.mode.coaching.review()
            && let Some(mistake) = review.mistake(index)
        {
            self.demonstrate(mistake.line.clone(), review.is_proven(index));
        } else {
            self.mode.why = Some(Why::Picking);
            self.mode.announce(Event::Why);
        }
    }

    /// Shows what playing `square` leads to.
    pub(super) fn ask_about(&mut self, square: Square) -> Result<(), ActionError> {
        let next = self
            .shown()
            .position()
            .play(square)
            .map_err(|cause| ActionError::Rules(cause, square))?;
        let replies = solve(&next).map(|analysis| analysis.line).unwrap_or_default();
        self.demonstrate([vec![square], replies].concat(), true);
        Ok(())
    }

    pub(super) fn step_why(&mut self, direction: Direction, by_itself: bool) {
        if let Some(Why::Showing(demonstration)) = &mut self.mode.why
            && let Some(steps) = demonstration.step_target(direction)
        {
            demonstration.steps = steps;
            demonstration.is_running = by_itself && steps < demonstration.line.len();
            self.mode.announce(Event::Why);
        }
    }

    pub(super) fn close_why(&mut self) {
        self.mode.why = None;
        self.mode.announce(Event::Coach);
    }

    fn demonstrate(&mut self, line: Vec<Square>, is_proven: bool) {
        let is_running = line.len() > 1;
        self.mode.why = Some(Why::Showing(Demonstration { line, steps: 1, is_proven, is_running }));
        self.mode.announce(Event::Why);
    }
}
