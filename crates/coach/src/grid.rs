//! The tactics of a plain grid.

use noughts::{Analysis, Line, Position, Square, Verdict};

use super::advice::{Reason, Tactic, completed_at, lines_of};

/// The strongest tactic that the best move carries out, if any.
pub(super) fn tactic(position: &Position, &Analysis { best, verdict, .. }: &Analysis) -> Tactic {
    let is_decided = matches!(verdict, Verdict::Win(_) | Verdict::Loss(_));
    (completed_at(position, best).map(|lines| (Reason::Wins, lines)))
        .or_else(|| Some((Reason::Forks, fork_at(position, best)?)))
        .or_else(|| Some((Reason::Blocks, completed_at(&position.after_pass(), best)?)))
        .or_else(|| answer_to_fork(position, best).filter(|_| !is_decided))
}

fn fork_at(position: &Position, square: Square) -> Option<Vec<Line>> {
    position.play(square).ok()?.fork()
}

fn forks(position: &Position) -> impl Iterator<Item = Vec<Line>> {
    position.successors().filter_map(|(_, next)| next.fork())
}

/// What `best` does about a fork that the other side could make now.
fn answer_to_fork(position: &Position, best: Square) -> Tactic {
    // A fork that runs through the move shows best why the move stops it.
    let is_in_the_way = |lines: &Vec<Line>| lines.iter().any(|line| line.contains(best));
    let fork = forks(&position.after_pass()).max_by_key(is_in_the_way)?;
    let after = position.play(best).ok()?;
    if forks(&after).next().is_some() {
        None
    } else if after.successors().any(|(_, next)| next.double_threat().is_some()) {
        Some((Reason::ForcesBlock, lines_of(&after.threats(position.turn()))))
    } else {
        Some((Reason::StopsFork, fork))
    }
}
