//! What a wrong move leads to, in a review or in Learn.

use noughts::{Position, Verdict};
use noughts_coach::{Branch, Consequence, Gain};

use super::{sub_board, t};

/// Describes a consequence. The other side's reply is stated as a fact, and anything later as
/// likely unless it is forced. The move has `index` moves before it, and is worth `played` if the
/// engine has judged it.
pub(super) fn describe_consequence(
    position: &Position,
    index: usize,
    Consequence { branch, gain, plies }: Consequence,
    played: Option<Verdict>,
) -> String {
    let (mark, other, number) = (position.turn(), position.turn().other(), index + plies);
    match (branch, gain, plies) {
        (Branch::Played, Gain::Game, _) => match played {
            Some(Verdict::Loss(1)) => t!("end.made-a-line", mark),
            Some(Verdict::Loss(2)) => t!("allows.win-now", other),
            _ => t!("allows.win", other),
        },
        (Branch::Played, Gain::Fork, _) => t!("allows.fork", other),
        (Branch::Played, Gain::Board(it), 2) => {
            t!("allows.board-now", other, board = sub_board(it))
        }
        (Branch::Played, Gain::Board(it), _) => t!("allows.board", number, board = sub_board(it)),
        (Branch::Played, Gain::FreeMove, 1) => t!("allows.free-move-now", other),
        (Branch::Played, Gain::FreeMove, _) => t!("allows.free-move", other, number),
        (Branch::Played, Gain::NoSafeSend, _) => {
            t!("allows.no-safe-send", mark, number = number + 1)
        }
        (Branch::Played, Gain::Threat(it), _) => t!("allows.threat", other, board = sub_board(it)),
        (_, Gain::Centre, _) => t!("allows.centre", other),
        (Branch::Better, Gain::Game | Gain::Fork, _) if played.is_some_and(Verdict::is_proven) => {
            t!("misses.win")
        }
        (Branch::Better, Gain::Game | Gain::Fork, _) => t!("misses.likely-win"),
        (Branch::Better, Gain::Board(it), _) => t!("misses.board", board = sub_board(it)),
        (Branch::Better, Gain::FreeMove, _) => t!("misses.free-move"),
        (Branch::Better, Gain::NoSafeSend, _) => t!("misses.no-safe-send", other),
        (Branch::Better, Gain::Threat(it), _) => t!("misses.threat", board = sub_board(it)),
    }
}
