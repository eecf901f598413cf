//! What an exercise asks for, and whether a move delivers it.

use noughts::{Annotations, Game, Outcome, Position, Square, Verdict};

use super::BoardGoal;
use crate::{Gain, Query, gains_along, own_moves};

/// The node limit for a proof. It is many times what any puzzle's first move needs.
const PROOF_NODES: u32 = 3_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The game up to the exercise's start, with the player to move.
    pub game: Game,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win within this many moves.
    Win(u8),
    /// Make one move that does not lose.
    Hold,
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

    /// What the move, made in `position`, lets the other side gain at once or by force, in order.
    pub fn harm(&self, position: &Position) -> Vec<Gain> {
        let is_lost = matches!(self.verdict, Some(Verdict::Loss(_)));
        let counts = |gain: &Gain| match gain {
            Gain::FreeMove => true,
            Gain::Board(_) => !is_lost,
            Gain::Fork => is_lost,
            Gain::Game | Gain::NoSafeSend => false,
        };
        let gains = gains_along(position, &self.line[..self.line.len().min(2)]).into_iter();
        let mut harm: Vec<_> = gains
            .filter(|it| it.side != position.turn())
            .map(|it| it.gain)
            .filter(counts)
            .collect();
        if is_lost && !harm.contains(&Gain::Fork) {
            harm.push(Gain::Game);
        }
        harm
    }
}

impl Goal {
    /// Parses a goal as the puzzle and lesson files write it: a word, and a number that some goals
    /// need.
    pub fn read(word: &str, number: u8) -> Option<Self> {
        match word {
            "win" => Some(Self::Win(number)),
            "hold" => Some(Self::Hold),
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
        let is_right = |goal: BoardGoal, square, after: &Position| {
            !matches!(goal.check_move(position, square, after), MoveResult::Missed(_))
        };
        match self {
            Self::Win(_) | Self::Hold => None,
            Self::Board(goal) => {
                position.successors().find(|(at, after)| is_right(goal, *at, after)).map(|it| it.0)
            }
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
