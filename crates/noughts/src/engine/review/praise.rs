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
    let (before, after, played) = (game.at(index), game.at(index + 1), game.moves()[index]);
    let takes_board = after.position().ultimate().and_then(|it| it.winner_of(played.split().0));
    match reviewer.played(index) {
        Verdict::Loss(_) | Verdict::Win(..=1) => None,
        _ if after.position().fork().is_some() => Some(Remark::Fork),
        Verdict::Win(_) if starts_the_win => Some(Remark::WinningIdea),
        _ if is_only_move(before.position(), reviewer.analysis(index)?, played) => {
            Some(Remark::OnlyMove)
        }
        _ => takes_board.filter(|_| reviewer.was_best(index)).and(Some(Remark::TakesBoard)),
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
