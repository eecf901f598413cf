//! A lesson or a puzzle on the board, with the help that has been asked for.

use noughts::{Analysis, Square, Verdict};
use noughts_coach::{Advice, Exercise, ExerciseRun, Goal, Phase, advise, line_to_show};

use super::recording::{Activity, record, resume};
use super::{Event, ExerciseSource};
use crate::library::Learning;
use crate::state::board::NumberPad;
use crate::state::context::Context;
use crate::state::job::{JobRequest, PAUSE_MS};
use crate::state::{Answer, Hint, Input, Playable, Playback, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct Solving {
    pub(crate) source: ExerciseSource,
    pub(crate) run: ExerciseRun,
    /// The help that has been given for the position on the board.
    pub(crate) help: Option<Help>,
    /// Show why: of the move that has just missed, or else of the hint.
    pub(crate) line: Option<Playback>,
    pub(crate) pad: NumberPad,
    /// The player has taken it to Study or shared it, and so Back must find it as it is.
    pub(super) awaits_return: bool,
}

/// The Hint button gives a nudge first, and then the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Nudge,
    Move(Hint),
}

impl Solving {
    pub(super) fn open(source: ExerciseSource, exercise: Exercise, learning: &Learning) -> Self {
        let run = resume(&source, exercise, learning);
        let (help, line, pad) = (None, None, NumberPad::default());
        Self { source, run, help, line, pad, awaits_return: false }
    }

    /// Whether the player may move now. They may during Show why, which a move closes.
    pub(crate) fn check_turn(&self) -> Result<(), Refusal> {
        match self.run.phase {
            Phase::AwaitingMove | Phase::Missed(_) => Ok(()),
            Phase::Judging | Phase::Replying(_) => Err(Refusal::ComputersTurn),
            Phase::Solved => Err(Refusal::NothingToSolve),
        }
    }

    /// The move that a lesson's first step points at without being asked.
    pub(crate) fn cue(&self) -> Option<Square> {
        let ExerciseSource::Step { lesson, step: 1 } = &self.source else { return None };
        (!self.run.has_begun()).then_some(lesson.cue)
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        if let Some(Help::Move(hint)) = &self.help { Some(hint) } else { None }
    }

    /// The move that the board points at, if any.
    pub(crate) fn advice(&self) -> Option<Advice> {
        match self.hint().and_then(Hint::advice) {
            _ if !self.run.awaits_move() => None,
            Some(advice) => Some(advice.clone()),
            None => Some(self.advice_for(self.cue()?, Verdict::Estimate(0))),
        }
    }

    /// What Show why would play, if anything.
    pub(crate) fn line_to_show(&self) -> Option<Playback> {
        if let Phase::Missed(miss) = &self.run.phase {
            let is_proven = miss.verdict.is_some_and(Verdict::is_proven);
            return Some(Playback::new(miss.line.clone(), is_proven));
        }
        let Advice { analysis, .. } = self.hint()?.advice().filter(|_| self.run.awaits_move())?;
        let line = line_to_show(self.run.game.position(), analysis)?;
        (analysis.verdict.is_proven() && line.len() > 1).then(|| Playback::new(line, true))
    }

    pub(super) fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Cell(square) => self.play(square, cx)?,
            Input::Digit(place) => {
                let (position, playable) = (self.run.game.position(), self.check_turn().into());
                if let Some(square) = self.pad.press(place, position, playable, cx)? {
                    self.play(square, cx)?;
                }
            }
            Input::Escape => {
                self.pad.unpick(cx);
                if self.line.take().is_some() {
                    self.run.phase = Phase::AwaitingMove;
                    cx.announce(Event::LineClosed);
                }
            }
            Input::Hint => self.ask_for_help(cx)?,
            Input::Undo => {
                self.run = ExerciseRun::new(self.run.exercise.clone());
                self.follow_run(Event::Opened, cx);
            }
            Input::ShowWhy => self.show_why(cx),
            Input::Browse(direction) => {
                if self.line.as_mut().is_some_and(|line| line.browse(direction)) {
                    cx.announce(Event::LineStepped);
                }
            }
            Input::Advance => {
                if self.line.as_mut().is_some_and(Playback::advance) {
                    cx.announce(Event::LineStepped);
                }
            }
        }
        Ok(())
    }

    pub(super) fn request(&self) -> Option<JobRequest> {
        let pause_ms = match (&self.run.phase, self.hint()) {
            (Phase::Judging, _) => PAUSE_MS,
            (Phase::AwaitingMove | Phase::Missed(_), Some(Hint::Requested)) => 0,
            _ => return None,
        };
        Some(JobRequest { game: self.run.game.clone(), query: self.run.goal().query(), pause_ms })
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<(), Refusal> {
        if self.run.phase != Phase::Judging {
            self.help = Some(Help::Move(Hint::given(self.run.game.position(), answer)));
            cx.announce(Event::Helped);
        } else if answer.is_fallback {
            self.run.take_back();
            record(self, Activity::Moved, cx.library);
            return Err(Refusal::NoEngine);
        } else {
            self.run.judge(&answer.analysis);
            self.follow_run(Event::Moved, cx);
        }
        Ok(())
    }

    pub(super) fn reply(&mut self, cx: &mut Context) {
        if matches!(self.run.phase, Phase::Replying(_)) {
            self.run.reply();
            self.follow_run(Event::Moved, cx);
        }
    }

    fn play(&mut self, square: Square, cx: &mut Context) -> Result<(), Refusal> {
        Playable::from(self.check_turn()).check(self.run.game.position(), square)?;
        // A player who has moved no longer waits to be told the move.
        if self.hint() == Some(&Hint::Requested) {
            self.help = Some(Help::Nudge);
        }
        // This cannot fail, since the move has just been checked.
        let _ = self.run.play(square);
        self.follow_run(Event::Moved, cx);
        Ok(())
    }

    /// Saves and announces a change in the run. A miss is announced in place of `event`.
    fn follow_run(&mut self, event: Event, cx: &mut Context) {
        (self.line, self.pad) = (None, NumberPad::default());
        cx.cancel_job();
        let (activity, event) = match &self.run.phase {
            Phase::Missed(miss) if miss.is_only_slower() => (Activity::Moved, Event::Missed),
            Phase::Missed(_) => (Activity::Missed, Event::Missed),
            Phase::Judging | Phase::Replying(_) => (Activity::Moved, event),
            Phase::AwaitingMove | Phase::Solved => {
                self.help = None;
                (Activity::Moved, event)
            }
        };
        record(self, activity, cx.library);
        // A lesson does not wait to be asked what a wrong move leads to.
        if event == Event::Missed && matches!(self.source, ExerciseSource::Step { .. }) {
            self.line = self.line_to_show();
        }
        cx.announce(event);
    }

    fn show_why(&mut self, cx: &mut Context) {
        if let Some(line) = self.line_to_show() {
            self.line = Some(line);
            cx.announce(Event::LineStepped);
        }
    }

    fn ask_for_help(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        self.check_turn()?;
        (self.run.phase, self.line) = (Phase::AwaitingMove, None);
        self.help = Some(match self.help.take() {
            // The lesson's cue already shows more than a nudge would.
            None if self.cue().is_none() => Help::Nudge,
            None | Some(Help::Nudge) => Help::Move(self.known_hint().unwrap_or(Hint::Requested)),
            Some(Help::Move(Hint::Given { is_fallback: true, .. })) => Help::Move(Hint::Requested),
            Some(help) => help,
        });
        record(self, Activity::TookHint, cx.library);
        cx.announce(Event::Helped);
        Ok(())
    }

    /// A hint that needs no search, if there is one.
    fn known_hint(&self) -> Option<Hint> {
        let goal = self.run.goal();
        let square = self.cue().or_else(|| goal.known_answer(self.run.game.position()))?;
        let verdict =
            if let Goal::Equal(_, verdict) = goal { verdict } else { Verdict::Estimate(0) };
        Some(Hint::Given { advice: self.advice_for(square, verdict), is_fallback: false })
    }

    fn advice_for(&self, square: Square, verdict: Verdict) -> Advice {
        advise(self.run.game.position(), Analysis::of_move(square, verdict), None)
    }
}
