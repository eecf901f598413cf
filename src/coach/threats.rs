use crate::rules::{Mark, Ninth, Position, Threat};

/// The lines that are about to be completed, by either side. Ultimate has dozens, so there only
/// those count that are in a board open to this move, or that would win the whole game.
pub(crate) fn pressing_threats(position: &Position) -> Vec<Threat> {
    let mut threats = Vec::new();
    for mark in Mark::BOTH {
        let deciding = position.deciding_grid().threats(mark);
        threats.extend(position.threats(mark).into_iter().filter(|threat| {
            position.ultimate().is_none_or(|ultimate| {
                let board = threat.gap.split().0;
                let decides = deciding.iter().any(|line| Ninth::at(line.gap) == board);
                decides || ultimate.admits(board).is_ok()
            })
        }));
    }
    threats
}
