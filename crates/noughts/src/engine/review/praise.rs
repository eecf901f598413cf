//! What a review finds to praise.

use super::{Remark, Reviewer};
use crate::engine::{Analysis, Verdict};
use crate::rules::{Position, Square};

pub(super) fn praise(reviewer: &Reviewer, index: usize) -> Option<Remark> {
    let game = &reviewer.game;
    let keeps_win = |index| matches!(reviewer.played(index), Verdict::Win(_));
    let starts_the_win = reviewer.loser() == Some(game.mover(index).other())
        && (index..game.cursor()).step_by(2).all(keeps_win)
        && !index.checked_sub(2).is_some_and(keeps_win);
    match reviewer.played(index) {
        Verdict::Loss(_) | Verdict::Win(..=1) => None,
        _ if game.at(index + 1).position().fork().is_some() => Some(Remark::Fork),
        Verdict::Win(_) if starts_the_win => Some(Remark::WinningIdea),
        _ => {
            is_only_move(game.at(index).position(), reviewer.analysis(index)?, game.moves()[index])
                .then_some(Remark::OnlyMove)
        }
    }
}

fn is_only_move(position: &Position, analysis: &Analysis, played: Square) -> bool {
    let loses = |(square, next): (Square, Position)| {
        let is_lost = |&(other, verdict): &(Square, Verdict)| {
            other == square && matches!(verdict, Verdict::Loss(_))
        };
        analysis.outcomes.iter().any(is_lost) || next.winning_moves().next().is_some()
    };
    position.legal_moves().count() > 2
        && position.successors().filter(|(it, _)| *it != played).all(loses)
}
