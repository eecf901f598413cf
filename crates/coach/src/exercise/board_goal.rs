//! The goals of Ultimate's middle game. They concern small boards, so the rules alone decide them.

use noughts::{Mark, Place, Position, Square};
use strum::VariantArray;

use super::goal::{Miss, MoveResult};
use crate::gains::has_free_move_or_capture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardGoal {
    SendTo(Place),
    /// Take a board within this many moves, whatever the other side does.
    Take(u8),
    /// Take a board that makes two in a line whose third nobody has won.
    LineUp,
    /// Take the board that the other side lacks for three in a line.
    Deny,
    /// Leave the other side no board to take with its reply.
    GiveNoBoard,
    /// Leave the other side no board to take with its reply, and no free move.
    SendSafely,
}

impl BoardGoal {
    pub(super) fn read(word: &str, number: u8) -> Option<Self> {
        Some(match word {
            "send" => Self::SendTo(*Place::VARIANTS.get(usize::from(number))?),
            "take" => Self::Take(number),
            "line-up" => Self::LineUp,
            "deny" => Self::Deny,
            "no-board" => Self::GiveNoBoard,
            "safe-send" => Self::SendSafely,
            _ => return None,
        })
    }

    /// Checks whether playing `square`, which leads from `before` to `after`, meets this goal.
    pub(super) fn check_move(
        self,
        before: &Position,
        square: Square,
        after: &Position,
    ) -> MoveResult {
        let (mover, board) = (before.turn(), square.split().0);
        let has_taken = after.ultimate().is_some_and(|it| it.winner_of(board).is_some());
        let big_threats = |position: &Position, mark: Mark| position.deciding_grid().threats(mark);
        let capture = after.completable_lines().first().map(|threat| threat.gap);
        // With a miss comes the reply that shows why it is one.
        let (is_met, reply) = match self {
            Self::SendTo(wanted) => (square.split().1 == wanted, None),
            Self::Take(moves @ 2..) if !has_taken => match defend(after, moves - 1) {
                Some((defence, Defence::Fails)) => return MoveResult::Continue(defence),
                escape => (false, escape.map(|(reply, _)| reply)),
            },
            Self::Take(_) => (has_taken, None),
            Self::LineUp => {
                let lines = big_threats(after, mover);
                (has_taken && lines.iter().any(|it| it.line.contains(board.square())), None)
            }
            Self::Deny => {
                let lacked = big_threats(before, mover.other());
                (has_taken && lacked.iter().any(|it| it.gap == board.square()), None)
            }
            Self::GiveNoBoard => (capture.is_none(), capture),
            Self::SendSafely => (!has_free_move_or_capture(after), capture),
        };
        if is_met {
            MoveResult::Solved
        } else {
            MoveResult::Missed(Miss {
                line: [square].into_iter().chain(reply).collect(),
                verdict: None,
            })
        }
    }
}

#[derive(PartialEq)]
enum Defence {
    Holds,
    Fails,
}

/// The best reply to a side that wants a board within `moves` more. `None` if the game is over.
fn defend(position: &Position, moves: u8) -> Option<(Square, Defence)> {
    let reply_outlasting =
        |moves| position.successors().find(|(_, next)| !can_take(next, moves)).map(|it| it.0);
    if let Some(escape) = reply_outlasting(moves) {
        return Some((escape, Defence::Holds));
    }
    // If no reply delays the capture, the defender at least takes any board that it can.
    let capture = || position.completable_lines().first().map(|threat| threat.gap);
    let longest = (1..moves).rev().find_map(reply_outlasting).or_else(capture);
    Some((longest.or_else(|| position.legal_moves().next())?, Defence::Fails))
}

/// Whether the side to move takes a board within `moves`, whatever the other side does.
fn can_take(position: &Position, moves: u8) -> bool {
    let forces = |after: Position| {
        after.outcome().is_none() && after.successors().all(|(_, next)| can_take(&next, moves - 1))
    };
    !position.completable_lines().is_empty()
        || (moves > 1 && position.successors().any(|it| forces(it.1)))
}
