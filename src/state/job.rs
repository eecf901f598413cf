//! Work that the reducer cannot do itself, because it takes time or chance.

use super::{ActionError, Coaching, Event, State, Why};
use crate::computer::{Analysis, Query, Solver};
use crate::game::Game;
use crate::learn::{PROOF, Phase};
use crate::library::Unscored;
use crate::rules::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Move,
    Hint,
    /// A search for a review that has made this many.
    Review(usize),
    /// What each move leads to, in the position on show, which has this many moves.
    Outcomes(usize),
    /// What follows this move, for Show why.
    Line(Square),
    /// The verdict on a move in a lesson or a puzzle.
    Judge,
}

/// An answer carries its job back, and is dropped unless that is still [`State::job`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Job {
    revision: u32,
    pub(crate) task: Task,
}

impl State {
    /// What the computer should be working on.
    pub(crate) fn job(&self) -> Option<Job> {
        let task = match (&self.mode.coaching, &self.mode.why) {
            (_, &Some(Why::Seeking(square))) => Task::Line(square),
            (Coaching::SeekingHint, _) => Task::Hint,
            (Coaching::Judging(reviewer), _) => Task::Review(reviewer.progress().0),
            _ if self.mode.learning.is_some() => {
                self.attempt().filter(|it| it.phase == Phase::Judging).map(|_| Task::Judge)?
            }
            (Coaching::Off, _) if self.record().awaits_computer() => Task::Move,
            _ => self.lacks_outcomes().then(|| Task::Outcomes(self.shown().cursor()))?,
        };
        Some(Job { revision: self.mode.revision, task })
    }

    /// The position that the current job is about, and what is asked. `seed` decides among moves.
    pub(crate) fn query(&self, seed: u32) -> Option<(Game, Query)> {
        let shown = self.shown();
        Some(match (self.job()?.task, &self.mode.coaching) {
            (_, Coaching::Judging(reviewer)) => {
                reviewer.pending().map(|(game, nodes)| (game, Query::Analysis { nodes }))?
            }
            (Task::Move, _) => {
                (shown.clone(), Query::Move { strength: self.record().setup().strength(), seed })
            }
            (Task::Line(square), _) => (shown.followed_by(&[square]), Query::Hint),
            _ if self.attempt().is_some() => (shown.clone(), PROOF),
            _ => (shown.clone(), Query::Hint),
        })
    }

    pub(super) fn take_analysis(&mut self, task: Task, analysis: Analysis) {
        self.mode.delayed = None;
        match task {
            Task::Move => {}
            Task::Hint => self.give_hint(analysis, false),
            Task::Review(_) => self.go_on_reviewing(analysis),
            Task::Outcomes(_) => self.note_outcomes(analysis.outcomes),
            Task::Line(square) => self.demonstrate([vec![square], analysis.line].concat(), true),
            Task::Judge => self.take_verdict(&analysis),
        }
    }

    /// Where the solver takes less time than a frame, only what has a pause before it needs a job.
    pub(super) fn solve_at_once(&mut self) {
        while let Some(solver) = Solver::at_once(self.shown().variant())
            && let Some(job) =
                self.job().filter(|job| !matches!(job.task, Task::Move | Task::Judge))
            && let Some(analysis) =
                self.query(0).and_then(|(game, _)| solver.solve(game.position()))
        {
            self.take_analysis(job.task, analysis);
        }
    }

    pub(crate) fn is_waiting_for_engine(&self) -> bool {
        self.mode.delayed.is_some() && self.mode.delayed == self.job()
    }

    pub(super) fn note_delay(&mut self, job: Job) {
        self.mode.delayed = Some(job);
        self.mode.announce(Event::EngineDelayed);
    }

    /// A quick guess will do for a move or a hint, if it is called one. It will not for a proof.
    pub(super) fn stand_in(&mut self, task: Task, guess: Analysis) -> Result<(), ActionError> {
        match task {
            Task::Move => {
                self.library.edit_current().scoring.stop_counting(Unscored::StandIn);
                self.make_move(guess.best, Event::StoodIn)?;
            }
            Task::Hint => self.give_hint(guess, true),
            Task::Review(_) | Task::Line(_) => {
                self.mode.leave_position(Event::Refused(ActionError::NoEngine))
            }
            Task::Outcomes(_) => {
                self.note_outcomes(Vec::new());
                return Err(ActionError::NoEngine);
            }
            Task::Judge => self.give_up_judging(),
        }
        Ok(())
    }
}
