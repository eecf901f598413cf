//! What Show why says.

use super::{place, sentences, t};
use crate::coach::fork_made;
use crate::rules::{Outcome, Position, Square};
use crate::state::{State, Why};

/// For the eye: a headline, and a line below it.
pub(super) fn caption(state: &State) -> Option<(String, String)> {
    let Why::Showing(demonstration) = state.mode.why.as_ref()? else {
        return Some((t!("why.pick"), t!("why.pick.about")));
    };
    let (step, total) = (demonstration.steps, demonstration.line.len());

    let effect = effect(state.demonstrated().position(), demonstration.line[step - 1]);
    Some((
        t!("why.step", step, total),
        effect.unwrap_or_else(|| kind(state, demonstration.is_proven)),
    ))
}

pub(super) fn spoken(state: &State) -> Option<String> {
    let Why::Showing(demonstration) = state.mode.why.as_ref()? else {
        return Some(t!("why.pick.about"));
    };
    let (step, total) = (demonstration.steps, demonstration.line.len());
    let (game, square) = (state.demonstrated(), demonstration.line[step - 1]);
    let kind = if step == 1 { kind(state, demonstration.is_proven) } else { String::new() };
    let (mark, place) = (game.position().turn().other(), place(game.variant(), square));
    let effect = effect(game.position(), square).unwrap_or_default();
    Some(sentences([kind, t!("why.move", step, total, mark, place), effect]))
}

fn kind(state: &State, is_proven: bool) -> String {
    match (is_proven, state.attempt()) {
        (true, _) => t!("why.proven"),
        (false, Some(_)) => t!("why.possible"),
        (false, None) => t!("why.likely"),
    }
}

/// What the move on `square` has done, if that is worth saying.
fn effect(after: &Position, square: Square) -> Option<String> {
    let mark = after.turn().other();
    let has_taken_board =
        after.ultimate().is_some_and(|it| it.winner_of(square.split().0).is_some());
    Some(match after.outcome() {
        Some(Outcome::Draw) => t!("why.draw"),
        Some(Outcome::Win(winner)) if winner == mark => t!("why.wins", mark),
        Some(Outcome::Win(_)) => t!("end.made-a-line", mark),
        None if has_taken_board => t!("why.takes-board", mark),
        None => fork_made(after).map(|_| t!("why.forks", mark))?,
    })
}
