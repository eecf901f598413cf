//! Try again: the position before a mistake, as an exercise.

use noughts::Square;
use noughts_coach::{Exercise, ExerciseRun, Goal, Mistake, Phase};

use super::{Activity, Event, Study};
use crate::state::Answer;
use crate::state::context::Context;
use crate::state::job::JobRequest;

#[derive(Clone, Debug)]
pub(crate) struct Retry {
    pub(crate) mistake: Mistake,
    pub(crate) run: ExerciseRun,
    pub(crate) help: Help,
}

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    None,
    Nudge,
    Answer,
}

impl Study {
    pub(super) fn try_again(&mut self, cx: &mut Context) {
        let Some(mistake) = self.moment().and_then(|moment| moment.mistake.clone()) else { return };
        let mut game = self.game().at(self.game().cursor() - 1);
        game.drop_undone_moves();
        let goal = Goal::Equal(mistake.better.square(), mistake.better.verdict);
        let mut run = ExerciseRun::new(Exercise { game, goal });
        run.tried.push(mistake.played.square());
        self.go_to(&self.game().clone(), Event::ViewChanged, cx);
        self.activity = Activity::Retry(Box::new(Retry { mistake, run, help: Help::None }));
    }
}

impl Retry {
    pub(crate) fn is_judging(&self) -> bool {
        self.run.phase == Phase::Judging
    }

    /// Plays a move, which must be legal.
    pub(super) fn play(&mut self, square: Square, cx: &mut Context) {
        let _ = self.run.play(square);
        cx.announce(Event::ViewChanged);
    }

    pub(super) fn request(&self) -> JobRequest {
        JobRequest::now(self.run.game.clone(), self.run.goal().query())
    }

    /// A fallback's guess judges nothing, so with one the move is only taken back.
    pub(super) fn judge(&mut self, answer: Answer, cx: &mut Context) {
        if answer.is_fallback {
            self.run.take_back();
        } else {
            self.run.judge(&answer.analysis);
            cx.announce(Event::ViewChanged);
        }
    }

    pub(super) fn ask_for_help(&mut self, cx: &mut Context) {
        if self.run.awaits_move() {
            self.run.phase = Phase::AwaitingMove;
            self.help = if self.help == Help::None { Help::Nudge } else { Help::Answer };
        }
        cx.announce(Event::ViewChanged);
    }
}
