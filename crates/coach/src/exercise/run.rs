//! An exercise that is being played. It checks every move in a lesson or a puzzle.

use noughts::{Analysis, Game, IllegalMove, Square};

use super::goal::MoveResult;
use super::{Exercise, Goal, Miss};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    AwaitingMove,
    /// The player's move is on the board, and waits for the engine's verdict.
    Judging,
    /// The player's move is right, and this reply follows after a pause.
    Replying(Square),
    /// The player's move was wrong, and has been taken back.
    Missed(Miss),
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseRun {
    pub exercise: Exercise,
    /// The exercise's game, with the moves that have been made since its start.
    pub game: Game,
    pub phase: Phase,
    /// The moves that have been taken back in the position on the board.
    pub tried: Vec<Square>,
}

impl ExerciseRun {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            game: exercise.game.clone(),
            exercise,
            phase: Phase::AwaitingMove,
            tried: Vec::new(),
        }
    }

    /// Resumes after the moves in `line`, with the wrong moves that were `tried` there. A last move
    /// that has no reply is judged again, unless `is_solution`. A line that does not fit the
    /// exercise is ignored.
    pub fn resume(&mut self, line: &[Square], tried: Vec<Square>, is_solution: bool) {
        let answered = if is_solution { line.len() } else { line.len() / 2 * 2 };
        let game = self.exercise.game.followed_by(&line[..answered]);
        let is_legal = game.cursor() == self.exercise.game.cursor() + answered;
        if is_solution && is_legal {
            (self.game, self.phase) = (game, Phase::Solved);
        } else if is_legal && !game.is_over() && answered / 2 < self.exercise.goal.moves() {
            (self.game, self.tried) = (game, tried);
            self.tried.retain(|&square| self.game.position().check(square).is_ok());
            if let Some(&square) = line.get(answered) {
                let _ = self.play(square);
            }
        }
    }

    /// The moves of both sides since the exercise's start.
    pub fn line(&self) -> &[Square] {
        &self.game.played()[self.exercise.game.cursor()..]
    }

    pub fn has_begun(&self) -> bool {
        !self.line().is_empty()
    }

    /// The goal, less the moves that have been made and answered.
    pub fn goal(&self) -> Goal {
        self.exercise.goal.after((self.line().len() / 2) as u8)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solved)
    }

    pub fn awaits_move(&self) -> bool {
        matches!(self.phase, Phase::AwaitingMove | Phase::Missed(_))
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let before = *self.game.position();
        self.game.play(square)?;
        self.phase = match self.goal().check_move(&before, square, self.game.position()) {
            None => Phase::Judging,
            Some(MoveResult::Continue(defence)) => Phase::Replying(defence),
            Some(result) => self.apply(result),
        };
        Ok(())
    }

    /// Takes the analysis of the position after the player's move.
    pub fn judge(&mut self, analysis: &Analysis) {
        let line = self.line().last().into_iter().chain(&analysis.line).copied().collect();
        let mut result = self.goal().judge(analysis.verdict.for_previous_mover(), line);
        // Where every defence loses at once, the defender takes any board that is on offer.
        if let (MoveResult::Continue(defence), Goal::Win(2)) = (&mut result, self.goal())
            && self.game.position().ultimate().is_some()
            && let Some(capture) = self.game.position().completable_lines().first()
        {
            *defence = capture.gap;
        }
        self.phase = self.apply(result);
    }

    /// Makes the reply that is waiting, if one is.
    pub fn reply(&mut self) {
        if let Phase::Replying(defence) = self.phase {
            self.phase = self.apply(MoveResult::Continue(defence));
        }
    }

    pub fn take_back(&mut self) {
        self.game = self.game.at(self.game.cursor() - 1);
        self.game.drop_undone_moves();
        self.phase = Phase::AwaitingMove;
    }

    fn apply(&mut self, result: MoveResult) -> Phase {
        match result {
            MoveResult::Missed(miss) => {
                self.take_back();
                self.tried.retain(|&square| square != miss.line[0]);
                self.tried.push(miss.line[0]);
                Phase::Missed(miss)
            }
            MoveResult::Solved => {
                self.tried.clear();
                Phase::Solved
            }
            MoveResult::Continue(defence) => {
                self.tried.clear();
                self.game = self.game.followed_by(&[defence]);
                // In Misère the defence itself may end the game.
                if self.game.is_over() { Phase::Solved } else { Phase::AwaitingMove }
            }
        }
    }
}
