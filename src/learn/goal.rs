//! What an exercise asks for, and whether a move delivers it.

use crate::coach::{danger_of, own_moves};
use crate::computer::{Query, Verdict};
use crate::game::Game;
use crate::rules::{Ninth, Outcome, Position, Square};

/// Many times what the miner allows itself for any first move.
pub(crate) const PROOF: Query = Query::Proof { nodes: 3_000_000 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    /// X is to move.
    pub(crate) game: Game,
    pub(crate) goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Win within this many moves.
    Win(u8),
    /// Make one move that does not lose.
    Hold,
    SendTo(Ninth),
    TakeBoard,
    /// Make one move that gives the other side no board to take.
    GiveNothing,
}

/// How a move falls short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    /// It does force a win, but not the quickest.
    Slower,
    Draws,
    Loses,
    /// It forces no win in time. What it leads to in the end is not known.
    NotInTime,
    /// It does not do what a lesson asks.
    Elsewhere,
    GivesBoard,
}

impl Goal {
    /// For a goal that the rules alone decide: whether `square` meets it.
    pub(crate) fn check(self, position: &Position, square: Square) -> Option<Result<(), Miss>> {
        let (is_met, miss) = match self {
            Self::Win(_) | Self::Hold => return None,
            Self::SendTo(board) => (square.split().1 == board, Miss::Elsewhere),
            Self::TakeBoard => {
                (position.ripe_lines().iter().any(|it| it.gap == square), Miss::Elsewhere)
            }
            Self::GiveNothing => (danger_of(position, square).is_none(), Miss::GivesBoard),
        };
        Some(if is_met { Ok(()) } else { Err(miss) })
    }

    /// For any other: whether a move with this verdict, for its maker, keeps the goal in reach.
    pub(crate) fn judge(self, verdict: Verdict) -> Result<(), Miss> {
        match (self, verdict) {
            (Self::Win(moves), Verdict::Win(plies)) if own_moves(plies) > moves => {
                Err(Miss::Slower)
            }
            (_, Verdict::Win(_)) | (Self::Hold, Verdict::Draw) => Ok(()),
            (_, Verdict::Draw) => Err(Miss::Draws),
            (_, Verdict::Loss(_)) => Err(Miss::Loses),
            (_, Verdict::Estimate(_)) => Err(Miss::NotInTime),
        }
    }
}

/// What the move that ended a game was worth to its maker.
pub(crate) fn final_verdict(after: &Position) -> Option<Verdict> {
    after.outcome().map(|outcome| match outcome {
        Outcome::Draw => Verdict::Draw,
        Outcome::Win(winner) if winner == after.turn() => Verdict::Loss(1),
        Outcome::Win(_) => Verdict::Win(1),
    })
}
