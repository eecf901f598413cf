//! A lesson or a puzzle on the board, with the help that has been asked for.

use super::Event;
use crate::coach::{Advice, pointed_line};
use crate::computer::{Analysis, Verdict};
use crate::learn::{Attempt, Miss, PROOF, Phase, Subject};
use crate::library::{Library, PuzzleRecord};
use crate::rules::Square;
use crate::state::board::NumberPad;
use crate::state::context::Context;
use crate::state::job::{PAUSE_MS, Request};
use crate::state::{Answer, Demonstration, Hint, Input, Playable, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct Solving {
    pub(crate) attempt: Attempt,
    pub(crate) hint: Option<Hint>,
    /// Show why: of the hint if there is one, and otherwise of the move that missed.
    pub(crate) line: Option<Demonstration>,
    pub(crate) pad: NumberPad,
}

impl Solving {
    pub(super) fn new(attempt: Attempt) -> Self {
        Self { attempt, hint: None, line: None, pad: NumberPad::default() }
    }

    /// A learner who has seen enough of a line may just try again, so that makes no difference.
    pub(crate) fn check_turn(&self) -> Result<(), Refusal> {
        match self.attempt.phase {
            Phase::Thinking | Phase::Missed { .. } => Ok(()),
            Phase::Judging => Err(Refusal::ComputersTurn),
            Phase::Solved => Err(Refusal::NothingToSolve),
        }
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.hint.as_ref()?.advice()
    }

    /// What Show why would play, if anything.
    pub(crate) fn line_to_show(&self) -> Option<Demonstration> {
        match (self.advice(), &self.attempt.phase) {
            (Some(Advice { analysis, .. }), _) => {
                pointed_line(self.attempt.game.position(), analysis)
                    .filter(|_| analysis.verdict.is_proven())
                    .map(|line| Demonstration::new(line, true))
            }
            (None, Phase::Missed { miss, line }) => {
                let is_proven = matches!(miss, Miss::Slower | Miss::Draws | Miss::Loses);
                Some(Demonstration::new(line.clone(), is_proven))
            }
            (None, _) => None,
        }
    }

    pub(super) fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        match input {
            Input::Cell(square) => self.play(square, cx)?,
            Input::Digit(place) => {
                let (position, playable) = (self.attempt.game.position(), self.check_turn().into());
                if let Some(square) = self.pad.press(place, position, playable, cx)? {
                    self.play(square, cx)?;
                }
            }
            Input::Escape => {
                self.pad.unpick(cx);
                if self.line.take().is_some() {
                    cx.announce(Event::LineClosed);
                }
            }
            Input::Hint => self.ask_for_hint(cx)?,
            Input::Undo => self.change(Attempt::restart, Event::Opened, cx),
            Input::ShowWhy => self.show_why(cx),
            Input::Browse(direction) => {
                if self.line.as_mut().is_some_and(|line| line.browse(direction)) {
                    cx.announce(Event::LineStepped);
                }
            }
            Input::Advance => {
                if self.line.as_mut().is_some_and(Demonstration::advance) {
                    cx.announce(Event::LineStepped);
                }
            }
        }
        Ok(())
    }

    pub(super) fn request(&self) -> Option<Request> {
        let pause_ms = match (&self.attempt.phase, &self.hint) {
            (Phase::Judging, _) => PAUSE_MS,
            (_, Some(Hint::Sought)) => 0,
            _ => return None,
        };
        Some(Request { game: self.attempt.game.clone(), query: PROOF, pause_ms })
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<(), Refusal> {
        if self.attempt.phase != Phase::Judging {
            self.hint = Some(Hint::given(self.attempt.game.position(), answer));
            cx.announce(Event::Hint);
        } else if answer.is_stand_in {
            self.attempt.take_back();
            return Err(Refusal::NoEngine);
        } else {
            self.change(|attempt| attempt.judge(&answer.analysis), Event::Moved, cx);
        }
        Ok(())
    }

    fn play(&mut self, square: Square, cx: &mut Context) -> Result<(), Refusal> {
        Playable::from(self.check_turn()).check(self.attempt.game.position(), square)?;
        self.change(|attempt| _ = attempt.play(square), Event::Moved, cx);
        Ok(())
    }

    fn change(&mut self, change: impl FnOnce(&mut Attempt), event: Event, cx: &mut Context) {
        change(&mut self.attempt);
        (self.hint, self.line, self.pad) = (None, None, NumberPad::default());
        cx.call_off_job();
        self.note_progress(cx.library);
        let has_missed = matches!(self.attempt.phase, Phase::Missed { .. });
        cx.announce(if has_missed { Event::Missed } else { event });
        // A lesson does not wait to be asked what a wrong move leads to.
        if has_missed && matches!(self.attempt.subject, Subject::Lesson(_)) {
            self.show_why(cx);
        }
    }

    fn show_why(&mut self, cx: &mut Context) {
        if let Some(line) = self.line_to_show() {
            self.line = Some(line);
            cx.announce(Event::LineStepped);
        }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        self.check_turn()?;
        let hint = self.hint.take().or_else(|| self.hint_by_rule()).unwrap_or(Hint::Sought);
        cx.announce(if hint == Hint::Sought { Event::HintSought } else { Event::Hint });
        (self.hint, self.line, self.attempt.has_had_hint) = (Some(hint), None, true);
        self.note_progress(cx.library);
        Ok(())
    }

    /// A goal that the rules decide needs no search.
    fn hint_by_rule(&self) -> Option<Hint> {
        let (goal, position) = (self.attempt.goal(), self.attempt.game.position());
        let square = position.legal_moves().find(|&at| goal.check(position, at) == Some(Ok(())))?;
        let analysis = Analysis::of_move(square, Verdict::Estimate(0));
        let advice = Advice { analysis, reason: None, lines: Vec::new() };
        Some(Hint::Given { advice, is_stand_in: false })
    }

    fn note_progress(&self, library: &mut Library) {
        let Attempt { subject, misses, has_had_hint: had_hint, .. } = self.attempt;
        let (progress, is_solved) = (library.progress(), self.attempt.phase == Phase::Solved);
        match subject {
            Subject::Lesson(lesson) if is_solved && !progress.lessons.contains(&lesson) => {
                library.edit_progress().lessons.push(lesson)
            }
            Subject::Puzzle(puzzle, _) if progress.solution(puzzle).is_none() => {
                let had_missed = progress.puzzle(puzzle).is_some_and(|earlier| earlier.misses > 0);
                let progress = library.edit_progress();
                if misses > 0 && !had_missed {
                    progress.skill = progress.skill.lowered();
                } else if is_solved && misses == 0 && !had_hint {
                    progress.skill = progress.skill.raised();
                }
                progress.note_puzzle(PuzzleRecord { puzzle, misses, had_hint, is_solved });
            }
            Subject::Lesson(_) | Subject::Puzzle(..) => {}
        }
    }
}
