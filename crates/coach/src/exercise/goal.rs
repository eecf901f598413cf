//! What an exercise asks for, and whether a move delivers it.

use noughts::review::Annotations;
use noughts::{Game, Outcome, Position, Square, Verdict};

use super::BoardGoal;
use crate::{Query, own_moves};

/// The node limit for a proof. It is many times what any puzzle's first move needs.
const PROOF_NODES: u32 = 3_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The game up to the exercise's start, with the player to move.
    pub game: Game,
    pub goal: Goal,
}

impl Exercise {
    /// Whether the player is to find the move by ruling out those that give something away.
    pub fn is_about_avoiding(&self) -> bool {
        match self.goal {
            Goal::NoLine | Goal::Board(BoardGoal::GiveNoBoard | BoardGoal::SendSafely) => true,
            goal => goal == Goal::Hold && self.game.position().ultimate().is_some(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win within this many moves.
    Win(u8),
    /// Make one move that does not lose.
    Hold,
    /// Misère: make one move that completes no line, whatever it leads to.
    NoLine,
    Board(BoardGoal),
    /// Make one move that is about as good as this one, which has this verdict.
    Equal(Square, Verdict),
}

/// What comes of the player's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum MoveResult {
    Solved,
    /// The goal is still in reach, and this is the best defence.
    Continue(Square),
    Missed(Miss),
}

/// A move that falls short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// The wrong move, followed by the moves that show what it leads to.
    pub line: Vec<Square>,
    /// What the move is worth to its maker. `None` where the rules alone have decided.
    pub verdict: Option<Verdict>,
}

impl Miss {
    /// Whether the move forces a win, but more slowly than the goal asks.
    pub fn is_only_slower(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Win(_)))
    }

    pub fn loses(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Loss(_)))
    }
}

impl Goal {
    /// Parses a goal as the puzzle and lesson files write it: a word, and a number that some goals
    /// need.
    pub fn read(word: &str, number: u8) -> Option<Self> {
        match word {
            "win" => Some(Self::Win(number)),
            "hold" => Some(Self::Hold),
            "no-line" => Some(Self::NoLine),
            _ => BoardGoal::read(word, number).map(Self::Board),
        }
    }

    /// How many moves the player has for it.
    pub fn moves(self) -> usize {
        match self {
            Self::Win(moves) | Self::Board(BoardGoal::Take(moves)) => moves.into(),
            _ => 1,
        }
    }

    /// The goal that is left once `made` moves have been made and answered.
    pub(super) fn after(self, made: u8) -> Self {
        match self {
            Self::Win(moves) => Self::Win(moves.saturating_sub(made)),
            Self::Board(BoardGoal::Take(moves)) => {
                Self::Board(BoardGoal::Take(moves.saturating_sub(made)))
            }
            goal => goal,
        }
    }

    /// What the engine is asked about the position after a move.
    pub fn query(self) -> Query {
        match self {
            // As deep as the review that found the better move.
            Self::Equal(..) => Query::Analysis { nodes: Annotations::CHECK_NODES },
            _ => Query::Proof { nodes: PROOF_NODES },
        }
    }

    /// A move that meets the goal, or `None` if only the engine can find one.
    pub fn known_answer(self, position: &Position) -> Option<Square> {
        let is_right = |(square, after): &(Square, Position)| {
            !matches!(self.check_move(position, *square, after), Some(MoveResult::Missed(_)))
        };
        match self {
            Self::Win(_) | Self::Hold => None,
            Self::NoLine | Self::Board(_) => position.successors().find(is_right).map(|it| it.0),
            Self::Equal(better, _) => Some(better),
        }
    }

    /// Checks a move by the rules alone. `None` if only the engine can judge it.
    pub(super) fn check_move(
        self,
        before: &Position,
        square: Square,
        after: &Position,
    ) -> Option<MoveResult> {
        match self {
            Self::Board(goal) => Some(goal.check_move(before, square, after)),
            Self::NoLine if after.complete_lines().is_empty() => Some(MoveResult::Solved),
            Self::Equal(better, _) if better == square => Some(MoveResult::Solved),
            _ => Some(self.judge(final_verdict(after)?, vec![square])),
        }
    }

    /// Checks whether a move that is worth `verdict` to the player meets this goal. `line` starts
    /// with that move.
    pub(super) fn judge(self, verdict: Verdict, line: Vec<Square>) -> MoveResult {
        let is_enough = match (self, verdict) {
            (Self::Win(moves), Verdict::Win(plies)) => own_moves(plies) <= moves,
            (Self::Hold, Verdict::Win(_) | Verdict::Draw) => true,
            (Self::Equal(_, best), _) => verdict.is_about_as_good_as(best),
            _ => false,
        };
        match (self, line.get(1)) {
            _ if !is_enough => MoveResult::Missed(Miss { line, verdict: Some(verdict) }),
            (Self::Win(_), Some(&defence)) => MoveResult::Continue(defence),
            _ => MoveResult::Solved,
        }
    }
}

/// What the move that ended a game was worth to its maker.
pub fn final_verdict(after: &Position) -> Option<Verdict> {
    after.outcome().map(|outcome| match outcome {
        Outcome::Draw => Verdict::Draw,
        Outcome::Win(winner) if winner == after.turn() => Verdict::Loss(1),
        Outcome::Win(_) => Verdict::Win(1),
    })
}
