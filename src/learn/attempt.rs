//! One go at a lesson or a puzzle.

use super::goal::final_verdict;
use super::{Day, Exercise, Goal, LearnRoute, Lesson, Miss, PuzzleNumber};
use crate::computer::{Analysis, Verdict};
use crate::game::Game;
use crate::rules::{IllegalMove, Square, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Lesson(Lesson),
    /// With the day, if it was opened as that day's puzzle.
    Puzzle(PuzzleNumber, Option<Day>),
}

impl Subject {
    /// Where it can be found on any day.
    pub(crate) fn lasting_route(self) -> LearnRoute {
        match self {
            Self::Lesson(lesson) => LearnRoute::Lesson(lesson),
            Self::Puzzle(number, _) => LearnRoute::Puzzle(number),
        }
    }

    /// Puzzles follow the last lesson, and then stay within their game.
    pub(crate) fn next_route(self, variant: Variant) -> LearnRoute {
        match self {
            Self::Lesson(lesson) => {
                lesson.next().map_or(LearnRoute::NextPuzzle(None), LearnRoute::Lesson)
            }
            Self::Puzzle(..) => LearnRoute::NextPuzzle(Some(variant)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Thinking,
    /// The player's move is on the board, and waits for the engine's verdict.
    Judging,
    /// A move has been taken back. `line` starts with it, and shows what it leads to.
    Missed {
        miss: Miss,
        line: Vec<Square>,
    },
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) subject: Subject,
    pub(crate) exercise: Exercise,
    /// As far as it has been played.
    pub(crate) game: Game,
    pub(crate) phase: Phase,
    /// A slower win is not one.
    pub(crate) misses: u8,
    pub(crate) has_had_hint: bool,
}

impl Attempt {
    pub(crate) fn new(subject: Subject, exercise: Exercise) -> Self {
        let game = exercise.game.clone();
        Self { subject, exercise, game, phase: Phase::Thinking, misses: 0, has_had_hint: false }
    }

    /// The goal, less the moves that have been made and answered.
    pub(crate) fn goal(&self) -> Goal {
        let made = (self.game.cursor() - self.exercise.game.cursor()) / 2;
        match self.exercise.goal {
            Goal::Win(moves) => Goal::Win(moves.saturating_sub(made as u8)),
            goal => goal,
        }
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.game.cursor() > self.exercise.game.cursor()
    }

    pub(crate) fn restart(&mut self) {
        (self.game, self.phase) = (self.exercise.game.clone(), Phase::Thinking);
    }

    pub(crate) fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let before = self.game.position().clone();
        self.game.play(square)?;
        self.phase = Phase::Judging;
        match (self.goal().check(&before, square), final_verdict(self.game.position())) {
            (Some(Ok(())), _) => self.phase = Phase::Solved,
            (Some(Err(miss)), _) => {
                let capture = self.game.position().ripe_lines().first().map(|threat| threat.gap);
                self.miss(miss, capture.as_slice());
            }
            (None, Some(verdict)) => self.settle(verdict, &[]),
            (None, None) => {}
        }
        Ok(())
    }

    /// Takes the analysis of the position after the player's move.
    pub(crate) fn judge(&mut self, analysis: &Analysis) {
        self.settle(analysis.verdict.for_previous_mover(), &analysis.line);
    }

    pub(crate) fn take_back(&mut self) {
        self.game = self.game.at(self.game.cursor() - 1);
        self.game.drop_undone_moves();
        self.phase = Phase::Thinking;
    }

    fn settle(&mut self, verdict: Verdict, replies: &[Square]) {
        match (self.goal().judge(verdict), self.goal(), replies.first()) {
            (Err(miss), ..) => self.miss(miss, replies),
            (Ok(()), Goal::Win(_), Some(&defence)) => {
                self.game = self.game.followed_by(&[defence]);
                // In Misère the defence may be the end.
                self.phase = if self.game.is_over() { Phase::Solved } else { Phase::Thinking };
            }
            (Ok(()), ..) => self.phase = Phase::Solved,
        }
    }

    fn miss(&mut self, miss: Miss, replies: &[Square]) {
        let line = self.game.played().last().into_iter().chain(replies).copied().collect();
        self.take_back();
        self.misses = self.misses.saturating_add((miss != Miss::Slower).into());
        self.phase = Phase::Missed { miss, line };
    }
}
