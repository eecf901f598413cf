//! What a wrong move did, and why that is not enough.

use noughts::{Position, Square, Verdict};
use noughts_coach::{BoardGoal, ExerciseRun, Gain, Goal, Miss};

use crate::words::{sentences, sub_board, t};

pub(super) fn explanation(run: &ExerciseRun, miss: &Miss) -> String {
    if miss.is_only_slower() {
        return t!("miss.slower");
    }
    let (position, square, goal) = (run.game.position(), miss.line[0], run.goal());
    let harm =
        sentences(miss.harm(position).into_iter().map(|it| allows(position, it, miss.verdict)));
    let counts_on_fading_mark = position.vanishing().is_some()
        && position.deciding_grid().threats(position.turn()).iter().any(|it| it.gap == square);
    sentences(match (counts_on_fading_mark, harm.is_empty()) {
        (true, true) => [t!("miss.faded"), shortfall(goal, miss.verdict)],
        (true, false) => [t!("miss.faded"), harm],
        (false, true) => [effect(position, square, goal), shortfall(goal, miss.verdict)],
        (false, false) => [harm, shortfall(goal, miss.verdict)],
    })
}

/// What a move that is worth `verdict` lets the other side gain.
fn allows(position: &Position, gain: Gain, verdict: Option<Verdict>) -> String {
    let (mark, other) = (position.turn(), position.turn().other());
    match (gain, verdict) {
        (Gain::Board(it), _) => t!("miss.gives-board", other, board = sub_board(it)),
        (Gain::FreeMove, _) => t!("miss.gives-free-move", other),
        (Gain::Fork, _) => t!("allows.fork", other),
        (_, Some(Verdict::Loss(1))) => t!("end.made-a-line", mark),
        (_, Some(Verdict::Loss(2))) => t!("allows.win-now", other),
        _ => t!("allows.win", other),
    }
}

/// What a harmless move does on the board. Empty if it does nothing worth saying.
fn effect(position: &Position, square: Square, goal: Goal) -> String {
    let other = position.turn().other();
    let after = position.play(square).ok();
    let Some(ultimate) = after.as_ref().and_then(Position::ultimate) else {
        let blocks = position.after_pass().winning_moves().any(|it| it == square);
        return if blocks { t!("reason.blocks", other) } else { String::new() };
    };
    let is_about_sending = matches!(goal, Goal::Board(BoardGoal::SendTo(_)));
    match ultimate.sent_to() {
        _ if ultimate.winner_of(square.split().0).is_some() && !is_about_sending => {
            t!("miss.takes", board = sub_board(square.split().0))
        }
        Some(board) => t!("miss.sends", other, board = sub_board(board)),
        None => String::new(),
    }
}

/// Why a move falls short of the goal. Empty where its effect is reason enough.
fn shortfall(goal: Goal, verdict: Option<Verdict>) -> String {
    match (goal, verdict) {
        (_, Some(Verdict::Loss(_))) => String::new(),
        (Goal::Win(1), _) => t!("miss.no-win"),
        (Goal::Hold | Goal::Equal(..), Some(Verdict::Estimate(_))) => t!("task.weaker"),
        (Goal::Equal(_, Verdict::Estimate(_)), _) => t!("why.drawn"),
        (_, Some(Verdict::Draw)) => sentences([t!("miss.win"), t!("why.drawn")]),
        (Goal::Board(BoardGoal::Take(1)), _) => t!("miss.no-board"),
        (Goal::Board(BoardGoal::Take(_)), _) => t!("miss.way-out"),
        (Goal::Board(BoardGoal::LineUp), _) => t!("miss.no-line-up"),
        (Goal::Board(BoardGoal::Deny), _) => t!("miss.not-denied"),
        (Goal::Board(_), _) => String::new(),
        _ => t!("miss.not-in-time"),
    }
}
