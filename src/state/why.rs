//! Show why: a line of play, laid over the position on show one move at a time.

use super::{ActionError, Coaching, Direction, Event, State};
use crate::coach::Advice;
use crate::computer::Verdict;
use crate::game::Game;
use crate::library::Switch;
use crate::rules::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// The player is to pick the cell to ask about.
    Picking,
    /// The line that follows this cell is on its way.
    Seeking(Square),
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
        let (_, outcomes) =
            self.mode.outcomes.as_ref().filter(|_| self.wants_outcomes() && self.has_outcomes())?;
        outcomes.iter().find(|&&(other, _)| other == square).map(|&(_, verdict)| verdict)
    }

    pub(crate) fn can_show_why(&self) -> bool {
        let loses = |square| matches!(self.outcome_of(square), Some(Verdict::Loss(_)));
        let has_line =
            |advice: &Advice| self.attempt().is_none() || advice.analysis.verdict.is_proven();
        self.mode.coaching.advice().map_or(self.missed_line().is_some(), has_line)
            || self.shown().position().squares().any(loses)
    }

    pub(super) fn lacks_outcomes(&self) -> bool {
        self.wants_outcomes() && !self.has_outcomes()
    }

    pub(super) fn note_outcomes(&mut self, outcomes: Vec<(Square, Verdict)>) {
        self.mode.outcomes = Some((self.shown().position().clone(), outcomes));
    }

    fn wants_outcomes(&self) -> bool {
        self.settings().is_on(Switch::Outcomes)
            && self.shown().variant().is_solved()
            && self.mode.learning.is_none()
            && (self.mode.coaching.review().is_some() || self.check_turn().is_ok())
    }

    fn has_outcomes(&self) -> bool {
        self.mode.outcomes.as_ref().is_some_and(|(position, _)| position == self.shown().position())
    }

    pub(super) fn show_why(&mut self) {
        let index = self.shown().cursor();
        if let Coaching::Hinting { advice, .. } = &self.mode.coaching {
            self.demonstrate(advice.analysis.line.clone(), advice.analysis.verdict.is_proven());
        } else if let Some(review) = self.mode.coaching.review()
            && let Some(mistake) = review.mistake(index)
        {
            self.demonstrate(mistake.line.clone(), review.is_proven(index));
        } else if let Some((line, is_proven)) = self.missed_line() {
            self.demonstrate(line, is_proven);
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
        if next.outcome().is_some() {
            self.demonstrate(vec![square], true);
        } else {
            self.mode.why = Some(Why::Seeking(square));
        }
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

    pub(super) fn demonstrate(&mut self, line: Vec<Square>, is_proven: bool) {
        let is_running = line.len() > 1;
        self.mode.why = Some(Why::Showing(Demonstration { line, steps: 1, is_proven, is_running }));
        self.mode.announce(Event::Why);
    }
}
