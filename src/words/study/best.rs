//! What Best moves and the bar say.

use noughts::{Continuation, Position, Verdict};
use noughts_coach::own_moves;

use crate::state::study::{BestMovesState, Study};
use crate::words::{cells, outcome, place, sentences, sequence, t};

/// What a move is worth to the mover. In a game that is not solved, a number of moves is a bound.
pub(crate) fn worth(position: &Position, verdict: Verdict) -> String {
    match (verdict, position.variant().is_solved()) {
        (Verdict::Estimate(_), _) => t!("best.estimate", chances = verdict.chances()),
        (Verdict::Win(plies @ 2..), false) => t!("best.win-within", moves = own_moves(plies)),
        (Verdict::Loss(plies @ 3..), false) => t!("best.loss-within", moves = own_moves(plies)),
        _ => outcome(verdict),
    }
}

/// For the ear: the cell, its place, its worth, and the rest of the line.
fn best_move_name(position: &Position, best: &Continuation) -> String {
    let (square, rest) = (best.square(), &best.line()[1..]);
    let place = place(position.variant(), square).into();
    let then = (!rest.is_empty()).then(|| t!("best.then", cells = cells(rest)));
    sequence(
        [square.to_string(), place, worth(position, best.verdict)]
            .into_iter()
            .chain(then)
            .collect(),
    )
}

/// The text on the evaluation bar. `verdict` is for the side to move.
pub(crate) fn bar_label(position: &Position, verdict: Verdict, share_of_x: u8) -> String {
    let turn = position.turn();
    match (verdict, if verdict.lean() < 0 { turn.other() } else { turn }) {
        (Verdict::Estimate(_), _) => t!("bar.estimate", x = share_of_x, o = 100 - share_of_x),
        (Verdict::Draw, _) if position.outcome().is_some() => t!("headline.draw"),
        (Verdict::Draw, _) => t!("bar.draw"),
        (_, mark) if position.outcome().is_some() => t!("headline.wins.mark", mark),
        (_, mark) => t!("bar.win", mark),
    }
}

pub(super) fn spoken(study: &Study) -> String {
    let position = study.shown().position();
    match study.best_moves_state() {
        BestMovesState::Over => t!("refused.end-of-moves"),
        BestMovesState::Pending => t!("why.seeking"),
        BestMovesState::Failed => t!("engine.failed"),
        BestMovesState::Deepening(analysis) | BestMovesState::Settled(analysis) => {
            let item =
                |(rank, best)| t!("best.spoken", rank, item = best_move_name(position, best));
            sentences((1..).zip(&analysis.top).map(item))
        }
    }
}
