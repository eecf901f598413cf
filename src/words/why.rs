//! What Show why says.

use super::{Caption, place, sentences, t};
use crate::coach::fork_made;
use crate::game::Game;
use crate::rules::{Outcome, Position, Square};
use crate::state::Demonstration;

/// The line starts at the cursor of `game`. `if_unproven` is what it is called unless it is proven.
pub(super) fn caption(game: &Game, line: &Demonstration, if_unproven: String) -> Caption {
    let (step, total) = (line.steps, line.line.len());
    let effect = effect(game.followed_by(line.played()).position(), line.line[step - 1]);
    Caption::new(t!("why.step", step, total), effect.unwrap_or_else(|| kind(line, if_unproven)))
}

/// The same for the ear.
pub(super) fn spoken(game: &Game, line: &Demonstration, if_unproven: String) -> String {
    let (step, total) = (line.steps, line.line.len());
    let (game, square) = (game.followed_by(line.played()), line.line[step - 1]);
    let kind = if step == 1 { kind(line, if_unproven) } else { String::new() };
    let (mark, place) = (game.position().turn().other(), place(game.variant(), square));
    let effect = effect(game.position(), square).unwrap_or_default();
    sentences([kind, t!("why.move", step, total, mark, place), effect])
}

fn kind(line: &Demonstration, if_unproven: String) -> String {
    if line.is_proven { t!("why.proven") } else { if_unproven }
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
