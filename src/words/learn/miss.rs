//! Why a wrong move is wrong, in one sentence.

use noughts::Verdict;
use noughts_coach::{BoardGoal, ExerciseRun, Goal, Miss};

use crate::words::{sub_board, t};

pub(super) fn explanation(run: &ExerciseRun, miss: &Miss) -> String {
    let (position, square) = (run.game.position(), miss.line[0]);
    let (mark, other) = (position.turn(), position.turn().other());
    let after = |moves| run.game.followed_by(miss.line.get(..moves).unwrap_or_default());
    let counts_on_fading_mark = position.vanishing().is_some()
        && position.deciding_grid().threats(mark).iter().any(|it| it.gap == square);
    match (run.goal(), miss.verdict) {
        _ if miss.is_only_slower() => t!("miss.slower"),
        _ if counts_on_fading_mark => t!("miss.faded"),
        (_, Some(Verdict::Loss(1))) => t!("end.made-a-line", mark),
        (_, Some(Verdict::Loss(2))) => t!("allows.win-now", other),
        _ if miss.loses() && after(2).position().fork().is_some() => t!("allows.fork", other),
        _ if miss.loses() => t!("allows.win", other),
        (Goal::Win(1), _) => t!("miss.no-win"),
        (Goal::Hold | Goal::Equal(..), Some(Verdict::Estimate(_))) => t!("task.weaker"),
        (Goal::Equal(_, Verdict::Estimate(_)), _) => t!("why.drawn"),
        (_, Some(Verdict::Draw)) => t!("miss.win"),
        (Goal::Board(BoardGoal::Take(1)), _) => t!("miss.no-board"),
        (Goal::Board(BoardGoal::Take(_)), _) => t!("miss.way-out"),
        (Goal::Board(BoardGoal::LineUp), _) => t!("miss.no-line-up"),
        (Goal::Board(BoardGoal::Deny), _) => t!("miss.not-denied"),
        (Goal::Board(goal), _) => {
            let sent_to = after(1).position().ultimate().and_then(|it| it.sent_to());
            match (goal, sent_to, miss.line.get(1)) {
                (BoardGoal::SendTo(_), Some(it), _) => {
                    t!("miss.sends", other, board = sub_board(it))
                }
                (BoardGoal::GiveNoBoard, _, Some(reply)) | (_, Some(_), Some(reply)) => {
                    t!("miss.gives-board", other, board = sub_board(reply.split().0))
                }
                _ => t!("miss.gives-free-move", other),
            }
        }
        _ => t!("miss.not-in-time"),
    }
}
