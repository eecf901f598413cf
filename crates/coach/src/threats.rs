//! What Show threats points out.

use noughts::{Mark, Place, Position, Square, Threat};

/// What a move in Ultimate lets the other side take with its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    Board,
    Game,
}

pub fn danger_of(position: &Position, square: Square) -> Option<Danger> {
    position.ultimate()?;
    let after = position.play(square).ok()?;
    let danger =
        |threat: &Threat| if is_decisive(&after, threat) { Danger::Game } else { Danger::Board };
    after.completable_lines().iter().map(danger).max()
}

/// Whether a threat to take a small board is also one to win the whole game.
pub fn is_decisive(position: &Position, threat: &Threat) -> bool {
    position.ultimate().is_some_and(|ultimate| {
        let lacking = ultimate.won().threats(threat.mark);
        lacking.iter().any(|line| Place::at(line.gap) == threat.gap.split().0)
    })
}

/// The lines that are about to be completed, by either side. Ultimate has dozens, so there only
/// those count that are open to this move or to some reply, or that would win the whole game.
pub fn pressing_threats(position: &Position) -> Vec<Threat> {
    let mut threats = Mark::BOTH.map(|mark| position.threats(mark)).concat();
    if position.ultimate().is_some() {
        let replies: Vec<_> = position.successors().map(|(_, next)| next).collect();
        threats.retain(|threat| {
            let is_open = |position: &Position| position.check(threat.gap).is_ok();
            is_decisive(position, threat)
                || is_open(position)
                || (threat.mark != position.turn() && replies.iter().any(is_open))
        });
    }
    threats
}
