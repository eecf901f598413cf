//! The reason behind a best move.

use super::own_moves;
use crate::computer::{Analysis, Verdict};
use crate::rules::{Line, Position, Square, Threat, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins,
    /// The other side would have won on this cell.
    Blocks,
    /// It leaves two cells to win on, and the other side has none.
    Forks,
    /// The other side had a fork to make, and now has none that works.
    StopsFork,
    /// Ultimate: it wins a small board.
    TakesBoard,
    /// Ultimate: the other side would have won a small board on this cell.
    GuardsBoard,
    /// The game is won within this many moves.
    ForcesWin(u8),
    KeepsDraw,
    /// The game is lost within this many moves, and no move lasts longer.
    Resists(u8),
    /// Nothing is proven; the search liked it most.
    LooksBest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(crate) square: Square,
    pub(crate) verdict: Verdict,
    pub(crate) reason: Reason,
    /// The lines that the reason speaks of.
    pub(crate) lines: Vec<Line>,
}

pub(crate) fn advise(position: &Position, Analysis { best, verdict }: Analysis) -> Advice {
    let tactic = match position.variant() {
        // Lines are to be avoided here, so none of the usual tactics applies.
        Variant::Misere => None,
        Variant::Classic | Variant::FiveByFive => grid_tactic(position, best, verdict),
        Variant::Ultimate => ultimate_tactic(position, best, verdict),
    };
    let (reason, lines) = tactic.unwrap_or_else(|| {
        let reason = match verdict {
            Verdict::Win(plies) => Reason::ForcesWin(own_moves(plies)),
            Verdict::Draw => Reason::KeepsDraw,
            Verdict::Loss(plies) => Reason::Resists(own_moves(plies)),
            Verdict::Estimate(_) => Reason::LooksBest,
        };
        (reason, Vec::new())
    });
    Advice { square: best, verdict, reason, lines }
}

type Tactic = Option<(Reason, Vec<Line>)>;

fn grid_tactic(position: &Position, best: Square, verdict: Verdict) -> Tactic {
    let stopped = || match verdict {
        Verdict::Win(_) | Verdict::Loss(_) => None,
        _ => stopped_fork(position, best),
    };
    (completed_at(position, best).map(|lines| (Reason::Wins, lines)))
        .or_else(|| Some((Reason::Blocks, completed_at(&position.passed(), best)?)))
        .or_else(|| Some((Reason::Forks, fork_at(position, best)?)))
        .or_else(|| Some((Reason::StopsFork, stopped()?)))
}

fn ultimate_tactic(position: &Position, best: Square, verdict: Verdict) -> Tactic {
    let taken = completed_at(position, best);
    match verdict {
        Verdict::Win(1) => Some((Reason::Wins, taken?)),
        Verdict::Estimate(_) => (taken.map(|lines| (Reason::TakesBoard, lines)))
            .or_else(|| Some((Reason::GuardsBoard, completed_at(&position.passed(), best)?))),
        _ => None,
    }
}

fn lines_of(threats: &[Threat]) -> Vec<Line> {
    threats.iter().map(|threat| threat.line).collect()
}

/// The lines, if any, that the side to move completes on `square`.
fn completed_at(position: &Position, square: Square) -> Option<Vec<Line>> {
    let mut threats = position.threats(position.turn());
    threats.retain(|threat| threat.gap == square);
    (!threats.is_empty()).then(|| lines_of(&threats))
}

/// The lines of the fork, if it is one that works, that the side to move makes on `square`.
fn fork_at(position: &Position, square: Square) -> Option<Vec<Line>> {
    let after = position.play(square).ok()?;
    let threats = after.threats(position.turn());
    let first_gap = threats.first()?.gap;
    let is_double = threats.iter().any(|threat| threat.gap != first_gap);
    (is_double && after.threats(after.turn()).is_empty()).then(|| lines_of(&threats))
}

/// The lines of a fork that the other side could make now, if after `best` it can make none.
fn stopped_fork(position: &Position, best: Square) -> Option<Vec<Line>> {
    let (unanswered, after) = (position.passed(), position.play(best).ok()?);
    if after.squares().any(|square| fork_at(&after, square).is_some()) {
        return None;
    }
    let forks = unanswered.squares().filter_map(|square| fork_at(&unanswered, square));
    // A fork that runs through the move shows best why the move stops it.
    forks.max_by_key(|lines| lines.iter().any(|line| line.contains(best)))
}
