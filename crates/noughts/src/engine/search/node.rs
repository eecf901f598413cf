//! What the search needs from a game.

use crate::rules::Square;

/// More than any game has squares, and a power of two, so that masking replaces a bounds check.
pub(super) const MOVE_SLOTS: usize = 128;

/// A position, packed for speed. A move is a number below [`MOVE_SLOTS`].
pub(super) trait Node: Clone {
    /// Whether unpromising moves may be searched less deeply.
    const SELECTIVE: bool;

    fn key(&self) -> u64;

    /// 0 or 1, alternating with each move.
    fn side(&self) -> usize;

    /// The score, counted from here, when it is certain without a search. It must cover a win in
    /// one, because the search relies on never stepping into a game that is already won.
    fn settled(&self) -> Option<i32>;

    /// A guess at the score for the side to move.
    fn evaluate(&self) -> i32;

    /// Visits the moves worth trying, at least one, each with a first guess at its merit.
    fn moves(&self, visit: impl FnMut(u8, i32));

    /// Overwrites `child` with the position after a move. Returning it would cost a copy.
    fn play(&self, code: u8, child: &mut Self);

    fn square(code: u8) -> Square;
}

/// Wraps a node to turn off its evaluation and pruning, so that a search finds the quickest forced
/// result.
#[derive(Clone)]
pub(super) struct Exhaustive<N>(pub(super) N);

impl<N: Node> Node for Exhaustive<N> {
    const SELECTIVE: bool = false;

    #[inline(always)]
    fn key(&self) -> u64 {
        self.0.key()
    }

    #[inline(always)]
    fn side(&self) -> usize {
        self.0.side()
    }

    #[inline(always)]
    fn settled(&self) -> Option<i32> {
        self.0.settled()
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        0
    }

    #[inline(always)]
    fn moves(&self, visit: impl FnMut(u8, i32)) {
        self.0.moves(visit);
    }

    #[inline(always)]
    fn play(&self, code: u8, child: &mut Self) {
        self.0.play(code, &mut child.0);
    }

    fn square(code: u8) -> Square {
        N::square(code)
    }
}

/// Spreads `value` over all 64 bits, one to one.
#[inline(always)]
pub(crate) fn mix_hash(value: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = value.wrapping_mul(GOLDEN_RATIO);
    let twice = (once ^ (once >> 29)).wrapping_mul(GOLDEN_RATIO);
    twice ^ (twice >> 32)
}
