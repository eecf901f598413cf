//! A lesson or a puzzle on the board, with the help that has been asked for.

use std::rc::Rc;

use noughts::{Analysis, Square, Verdict};
use noughts_coach::{Advice, Exercise, ExerciseRun, Goal, Phase, advise, line_to_show};

use super::recording::{Activity, record, resume};
use super::{Event, ExerciseSource, Stake, is_done};
use crate::learn::LearnContent;
use crate::library::Learning;
use crate::state::board::NumberPad;
use crate::state::context::Context;
use crate::state::job::{JobRequest, PAUSE_MS};
use crate::state::{Answer, Hint, Input, Playable, Playback, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct Solving {
    pub(crate) content: Rc<LearnContent>,
    pub(crate) source: ExerciseSource,
    pub(crate) run: ExerciseRun,
    /// The help that has been given for the position on the board.
    pub(crate) help: Option<Help>,
    /// Show why: of the move that has just missed, or else of the hint.
    pub(crate) line: Option<Playback>,
    /// A move that has been taken back because the engine failed to judge it.
    pub(crate) unjudged: Option<Square>,
    pub(crate) stake: Option<Stake>,
    pub(crate) pad: NumberPad,
    /// It is a step of a lesson that was done before the step was opened.
    pub(super) was_done: bool,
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
    pub(super) fn open(
        source: ExerciseSource,
        exercise: Exercise,
        content: &Rc<LearnContent>,
        learning: &Learning,
    ) -> Self {
        let mut solving = Self {
            content: Rc::clone(content),
            run: resume(&source, exercise, learning),
            help: None,
            line: None,
            unjudged: None,
            stake: source.rated_puzzle().and_then(|it| Stake::of(it, &content.book, learning)),
            pad: NumberPad::default(),
            was_done: matches!(&source, ExerciseSource::Step { lesson, .. } if is_done(lesson, learning)),
            awaits_return: false,
            source,
        };
        solving.mark_own_mistake();
        solving
    }

    /// Whether the player may move now. They may during Show why, which a move closes.
    pub(crate) fn check_turn(&self) -> Result<(), Refusal> {
        match self.run.phase {
            Phase::AwaitingMove | Phase::Missed(_) => Ok(()),
            Phase::Judging | Phase::Replying(_) => Err(Refusal::ComputersTurn),
            Phase::Solved => Err(Refusal::NothingToSolve),
        }
    }

    /// The right move in a lesson's first step, while that step is at its start.
    pub(crate) fn cue(&self) -> Option<Square> {
        let ExerciseSource::Step { lesson, step: 1 } = &self.source else { return None };
        (!self.run.has_begun()).then_some(lesson.cue)
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        if let Some(Help::Move(hint)) = &self.help { Some(hint) } else { None }
    }

    /// The move that the board points at, if any. A first step that draws what to avoid leaves the
    /// player to find the move.
    pub(crate) fn pointed_move(&self) -> Option<Square> {
        let hinted = self.hint().and_then(Hint::advice).map(|it| it.analysis.best);
        let cued = self.cue().filter(|_| !self.run.exercise.is_about_avoiding());
        hinted.or(cued).filter(|_| self.run.phase == Phase::AwaitingMove)
    }

    /// What Show why would play, if there is more to it than the board shows.
    pub(crate) fn line_to_show(&self) -> Option<Playback> {
        if let Phase::Missed(miss) = &self.run.phase {
            let is_proven = miss.verdict.is_some_and(Verdict::is_proven);
            return (miss.line.len() > 2).then(|| Playback::new(miss.line.clone(), is_proven));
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
                self.try_again(cx);
            }
            Input::Hint => self.ask_for_help(cx)?,
            Input::Undo => {
                self.stake.take_if(|_| self.run.is_solved());
                self.run = ExerciseRun::new(self.run.exercise.clone());
                self.mark_own_mistake();
                self.advance(|_| {}, Event::Opened, cx);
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
            self.unjudged = self.run.line().last().copied();
            self.run.take_back();
            record(self, Activity::Moved, cx.library);
            return Err(Refusal::NoEngine);
        } else {
            self.advance(|run| run.judge(&answer.analysis), Event::Moved, cx);
        }
        Ok(())
    }

    pub(super) fn reply(&mut self, cx: &mut Context) {
        if matches!(self.run.phase, Phase::Replying(_)) {
            self.advance(ExerciseRun::reply, Event::Moved, cx);
        }
    }

    fn play(&mut self, square: Square, cx: &mut Context) -> Result<(), Refusal> {
        let checked = Playable::from(self.check_turn()).check(self.run.game.position(), square);
        // While the board shows moves that were never made, a refusal would not fit what is seen.
        if checked.is_err() && self.try_again(cx) {
            return Ok(());
        }
        checked?;
        // A player who has moved no longer waits to be told the move.
        if self.hint() == Some(&Hint::Requested) {
            self.help = Some(Help::Nudge);
        }
        // This cannot fail, since the move has just been checked.
        self.advance(|run| _ = run.play(square), Event::Moved, cx);
        Ok(())
    }

    /// Clears a miss or Show why off the board, and says whether there was one.
    fn try_again(&mut self, cx: &mut Context) -> bool {
        let was_shown = self.line.take().is_some() || matches!(self.run.phase, Phase::Missed(_));
        if was_shown {
            self.run.phase = Phase::AwaitingMove;
            cx.announce(Event::LineClosed);
        }
        was_shown
    }

    /// Changes the run, and saves and announces that. A miss is announced in place of `event`, and
    /// counts only if its cell was not marked yet.
    fn advance(&mut self, change: impl FnOnce(&mut ExerciseRun), event: Event, cx: &mut Context) {
        let marked = self.run.tried.len();
        change(&mut self.run);
        self.follow_run(self.run.tried.len() > marked, event, cx);
    }

    fn follow_run(&mut self, has_new_mark: bool, event: Event, cx: &mut Context) {
        (self.line, self.unjudged, self.pad) = (None, None, NumberPad::default());
        cx.cancel_job();
        let (activity, event) = match &self.run.phase {
            Phase::Missed(miss) if has_new_mark && !miss.is_only_slower() => {
                (Activity::Missed, Event::Missed)
            }
            Phase::Missed(_) => (Activity::Moved, Event::Missed),
            Phase::Judging | Phase::Replying(_) => (Activity::Moved, event),
            Phase::AwaitingMove | Phase::Solved => {
                self.help = None;
                (Activity::Moved, event)
            }
        };
        record(self, activity, cx.library);
        cx.announce(event);
    }

    /// In one of the player's own mistakes, marks the move that was made in the game.
    fn mark_own_mistake(&mut self) {
        if let ExerciseSource::Mistake { played, .. } = self.source
            && !self.run.tried.contains(&played)
        {
            self.run.tried.push(played);
        }
    }

    fn show_why(&mut self, cx: &mut Context) {
        if let Some(line) = self.line_to_show() {
            self.line = Some(line);
            cx.announce(Event::LineStepped);
        }
    }

    fn ask_for_help(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        self.check_turn()?;
        (self.run.phase, self.line, self.unjudged) = (Phase::AwaitingMove, None, None);
        let activity = if self.help.is_none() { Activity::TookNudge } else { Activity::TookHint };
        self.help = Some(match self.help.take() {
            None => Help::Nudge,
            Some(Help::Nudge) => Help::Move(self.known_hint().unwrap_or(Hint::Requested)),
            Some(Help::Move(Hint::Given { is_fallback: true, .. })) => Help::Move(Hint::Requested),
            Some(help) => help,
        });
        record(self, activity, cx.library);
        cx.announce(Event::Helped);
        Ok(())
    }

    /// A hint that needs no search, if there is one.
    fn known_hint(&self) -> Option<Hint> {
        let goal = self.run.goal();
        let square = self.cue().or_else(|| goal.known_answer(self.run.game.position()))?;
        let verdict =
            if let Goal::Equal(_, verdict) = goal { verdict } else { Verdict::Estimate(0) };
        let advice = advise(self.run.game.position(), Analysis::of_move(square, verdict), None);
        Some(Hint::Given { advice, is_fallback: false })
    }
}
