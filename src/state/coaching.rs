//! The coach's aids, as the screens that use them hold them.

use noughts::{Game, Position, Square, Verdict};
use noughts_coach::{Advice, Query, advise};

use super::job::JobRequest;
use super::{Answer, Direction};
use crate::library::{Settings, Switch};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Requested,
    Given {
        advice: Advice,
        /// The engine failed, so it comes from a short search.
        is_fallback: bool,
    },
}

impl Hint {
    pub(super) fn given(position: &Position, Answer { analysis, is_fallback }: Answer) -> Self {
        Self::Given { advice: advise(position, analysis, None), is_fallback }
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Requested => None,
            Self::Given { advice, .. } => Some(advice),
        }
    }
}

/// What Show outcomes writes on the cells, for the last position in which that was worked out.
#[derive(Clone, Debug, Default)]
pub(super) struct Outcomes(Option<(Position, Vec<(Square, Verdict)>)>);

impl Outcomes {
    /// Each move's outcome in `position`. Empty unless the setting is on and they are known.
    pub(super) fn of(&self, position: &Position, settings: &Settings) -> &[(Square, Verdict)] {
        self.known(position).filter(|_| are_wanted(position, settings)).unwrap_or_default()
    }

    pub(super) fn request(&self, game: &Game, settings: &Settings) -> Option<JobRequest> {
        (are_wanted(game.position(), settings) && self.known(game.position()).is_none())
            .then(|| JobRequest::now(game.clone(), Query::Hint))
    }

    /// Stores an answer's outcomes. A fallback's answer has none, but storing it stops the question
    /// from being repeated.
    pub(super) fn store(&mut self, position: &Position, answer: Answer) {
        self.0 = Some((*position, answer.analysis.outcomes));
    }

    fn known(&self, position: &Position) -> Option<&[(Square, Verdict)]> {
        self.0.as_ref().filter(|(known, _)| known == position).map(|(_, outcomes)| &outcomes[..])
    }
}

fn are_wanted(position: &Position, settings: &Settings) -> bool {
    settings.is_on(Switch::Outcomes)
        && position.variant().is_solved()
        && position.outcome().is_none()
}

/// Whether any cell is labelled as a loss, and so can be asked about.
pub(super) fn has_loss(outcomes: &[(Square, Verdict)]) -> bool {
    outcomes.iter().any(|(_, verdict)| matches!(verdict, Verdict::Loss(_)))
}

/// Show why: a line of play, laid over a position one move at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Playback {
    pub(crate) line: Vec<Square>,
    /// How many of its moves are on the board: at least one.
    pub(crate) steps: usize,
    /// It is best play, and not only the search's guess at that.
    pub(crate) is_proven: bool,
    /// It advances on a timer, until the player takes a step.
    pub(crate) is_running: bool,
}

impl Playback {
    /// Starts a playback at the first move of `line`, which must not be empty.
    pub(super) fn new(line: Vec<Square>, is_proven: bool) -> Self {
        Self { is_running: line.len() > 1, line, steps: 1, is_proven }
    }

    pub(crate) fn played(&self) -> &[Square] {
        &self.line[..self.steps]
    }

    pub(crate) fn can_browse(&self, direction: Direction) -> bool {
        direction.step(self.steps, 1, self.line.len()).is_some()
    }

    /// Takes a step by hand, and says whether there was one to take.
    pub(super) fn browse(&mut self, direction: Direction) -> bool {
        let Some(steps) = direction.step(self.steps, 1, self.line.len()) else { return false };
        (self.steps, self.is_running) = (steps, false);
        true
    }

    /// Advances one move if the playback is running, and says whether it did.
    pub(super) fn advance(&mut self) -> bool {
        let has_advanced = self.is_running && self.browse(Direction::Forward);
        self.is_running = has_advanced && self.can_browse(Direction::Forward);
        has_advanced
    }
}
