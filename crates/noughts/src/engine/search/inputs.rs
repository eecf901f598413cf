//! What the network is told about a position.
//!
//! Inputs come in ten groups, one for each small board and one for the whole. A group is a set of
//! bits for each side, so a move need only compare two groups with what they were.

use super::bitboards::{Bitboards, shape};
use crate::rules::{ALL_NINE, bits};

// A small board's bits begin with the cells that the side holds.
/// The cells with which it would take the board.
const GAPS: u32 = 9;
const WON: u32 = 18;
/// The board is full and nobody's. This is set for both sides.
const DRAWN: u32 = 19;
/// One bit for each pair of [`Bitboards::closeness`] values, set for the side that is no further
/// from taking the board.
const CLOSENESS: u32 = 20;
const PER_BOARD: usize = CLOSENESS as usize + 21;

/// The group about the whole board.
pub(super) const WHOLE: usize = 9;
/// The number of inputs. Each even one is about X, and the next says the same of O.
pub(super) const INPUTS: usize = 2 * (9 * PER_BOARD + 27);
/// How many values [`MoveInputs`]'s two fields take.
pub(super) const PLACES: usize = 20;
pub(super) const CHOICES: usize = 24;

/// One group's bits, by side.
pub(super) type Group = [u64; 2];

/// Visits the number of each input in `set`.
#[inline(always)]
pub(super) fn each_input(group: usize, set: Group, mut visit: impl FnMut(usize)) {
    for (side, set) in set.into_iter().enumerate() {
        bits(set).for_each(|bit| visit(2 * (group * PER_BOARD + bit) + side));
    }
}

/// The inputs about the move to be made. They change with every ply, so they are kept apart.
#[derive(Clone, Copy)]
pub(super) struct MoveInputs {
    /// Combines the board that the mover must play in with whether it can take a board there.
    pub(super) place: usize,
    /// Combines how safely the mover can move with how safely it can take a board.
    pub(super) choice: usize,
}

impl Bitboards {
    #[inline(always)]
    pub(super) fn board_inputs(&self, board: usize) -> Group {
        if self.closed & 1 << board != 0 {
            let [x, o] = self.won.map(|won| u64::from(won >> board & 1));
            let drawn = (1 - x - o) << DRAWN;
            return [x << WON | drawn, o << WON | drawn];
        }
        let both_sides = [self.closeness(board, 0), self.closeness(board, 1)];
        let of_side = |side: usize| {
            let (own, other) = (both_sides[side], both_sides[side ^ 1]);
            u64::from(self.cells(board)[side])
                | u64::from(self.gaps(board, side)) << GAPS
                | u64::from(own >= other) << (CLOSENESS + own * (own + 1) / 2 + other)
        };
        [of_side(0), of_side(1)]
    }

    /// Nine bits each: the open boards that would win the game, those of them that are one move
    /// away, and those that are of no use.
    #[inline(always)]
    pub(super) fn whole_inputs(&self) -> Group {
        let of_side = |side: usize| {
            let (decisive, useless) =
                (self.decisive(side), ALL_NINE & !self.closed & !self.useful(side));
            u64::from(decisive)
                | u64::from(decisive & self.takeable[side]) << 9
                | u64::from(useless) << 18
        };
        [of_side(0), of_side(1)]
    }

    /// Visits every input that is set.
    #[cfg(test)]
    pub(super) fn all_inputs(&self, mut visit: impl FnMut(usize)) {
        (0..9).for_each(|board| each_input(board, self.board_inputs(board), &mut visit));
        each_input(WHOLE, self.whole_inputs(), visit);
    }

    #[inline(always)]
    pub(super) fn move_inputs(&self) -> MoveInputs {
        let (mover, other) = (self.mover(), self.mover() ^ 1);
        // A cell is also the board that it sends to.
        let (mut moves, mut takes) = (0, 0);
        for board in bits(self.playable_boards()) {
            moves |= self.empty(board);
            takes |= self.gaps(board, mover);
        }
        let safe = !(self.closed | self.takeable[other]);
        let fatal = self.fatal_cells();
        // From 0 to 3: there is no such move, all lose at once, all give a board or a free
        // move, or one is safe.
        let quality = |cells: u16| {
            usize::from(cells != 0)
                + usize::from(cells & !fatal != 0)
                + usize::from(cells & safe != 0)
        };
        // From 0 to 5: all lose at once, all give a free move, none is safe, or else 2 plus
        // the number of safe moves, up to three.
        let freedom = if quality(moves) < 2 {
            0
        } else {
            1 + usize::from(moves & !self.closed != 0) + (moves & safe).count_ones().min(3) as usize
        };
        MoveInputs {
            place: 2 * self.destination() + usize::from(takes != 0),
            choice: 4 * freedom + quality(takes),
        }
    }

    /// The cells that would let the opponent win the game, as things stand before the move.
    #[inline(always)]
    fn fatal_cells(&self) -> u16 {
        let other = self.mover() ^ 1;
        let winning = self.decisive(other) & self.takeable[other];
        if winning == 0 { 0 } else { winning | self.closed }
    }

    /// How near `side` is to taking an open board. From 0 to 5: it is shut out, has begun no line,
    /// one line or several, or has one gap or several.
    #[inline(always)]
    fn closeness(&self, board: usize, side: usize) -> u32 {
        let open_lines = !shape(self.cells(board)[side ^ 1]).lines;
        let begun = (shape(self.cells(board)[side]).lines & open_lines).count_ones();
        let gaps = self.gaps(board, side).count_ones();
        if gaps > 0 { 3 + gaps.min(2) } else { u32::from(open_lines != 0) + begun.min(2) }
    }
}
