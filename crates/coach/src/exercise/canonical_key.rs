//! Telling when two puzzles are the same one, turned or mirrored.

use noughts::{Position, Square, Variant};

/// One key that a position shares with its rotations and reflections, whichever mark is to move.
pub fn canonical_key(position: &Position) -> (Variant, Vec<u8>) {
    let size = position.variant().size();
    let cell = |square: Square| match (position.mark_at(square), position.ultimate()) {
        // What lies under a won board no longer matters.
        (_, Some(board)) if board.is_closed(square.split().0) => board
            .winner_of(square.split().0)
            .map_or(20, |mark| 21 + u8::from(mark == position.turn())),
        (None, _) => position.check(square).is_ok().into(),
        (Some(mark), _) => {
            let life = position.vanishing().and_then(|it| it.moves_to_live(square));
            2 * life.unwrap_or(1) as u8 + u8::from(mark == position.turn())
        }
    };
    let image = |symmetry| {
        position.squares().map(|square| cell(square.transformed(symmetry, size))).collect()
    };
    (position.variant(), (0..8).map(image).min().unwrap_or_default())
}
