//! What the search needs to know of Ultimate's boards, beyond the rules. A side is 0 for X or 1
//! for O.

use std::ops::Deref;

use crate::rules::{ALL_NINE, Mark, Place, THREE_IN_A_ROW, Ultimate};

/// What the eight lines make of one set of cells, or of boards.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The places that would complete a line. All nine, if the set already has one.
    pub(super) completions: u16,
    /// Those of its places that lie in a whole line.
    pub(super) aligned: u16,
    /// The lines that it has a place in, one bit each.
    pub(super) lines: u8,
}

static SHAPES: [Shape; 512] = {
    let mut table = [Shape { completions: 0, aligned: 0, lines: 0 }; 512];
    let mut case = 0;
    while case < 512 * 8 {
        let (shape, line) = (&mut table[case / 8], THREE_IN_A_ROW[case % 8] as u16);
        let missing = line & !(case / 8) as u16;
        match missing.count_ones() {
            0 => (shape.completions, shape.aligned) = (ALL_NINE, shape.aligned | line),
            1 => shape.completions |= missing,
            _ => {}
        }
        shape.lines |= ((missing != line) as u8) << (case % 8);
        case += 1;
    }
    table
};

#[inline(always)]
pub(super) fn shape(places: u16) -> Shape {
    SHAPES[usize::from(places & ALL_NINE)]
}

/// The boards, the side to move, and the threats.
#[derive(Clone, Copy)]
pub(super) struct Bitboards {
    ultimate: Ultimate,
    /// The open boards that each side could take with one move.
    pub(super) takeable: [u16; 2],
    mover: Mark,
}

impl Deref for Bitboards {
    type Target = Ultimate;

    fn deref(&self) -> &Ultimate {
        &self.ultimate
    }
}

impl Bitboards {
    pub(super) fn of(ultimate: &Ultimate, mover: Mark) -> Self {
        let mut new = Self { ultimate: *ultimate, takeable: [0; 2], mover };
        (0..9).for_each(|board| new.update_takeable(board));
        new
    }

    #[inline(always)]
    pub(super) fn mover(&self) -> usize {
        self.mover as usize
    }

    /// The index of the board that the move must be in, or 9 for a free move.
    #[inline(always)]
    pub(super) fn destination(&self) -> usize {
        self.sent_to.map_or(9, Place::index)
    }

    /// The cells with which `side` would take an open board.
    #[inline(always)]
    pub(super) fn gaps(&self, board: usize, side: usize) -> u16 {
        shape(self.cells(board)[side]).completions & self.empty(board)
    }

    /// The open boards with which `side` would win the game.
    #[inline(always)]
    pub(super) fn decisive(&self, side: usize) -> u16 {
        shape(self.won[side]).completions & !self.closed
    }

    /// The boards in lines that `side` may yet win.
    #[inline(always)]
    pub(super) fn useful(&self, side: usize) -> u16 {
        shape(self.won[side] | !self.closed).aligned
    }

    #[inline(always)]
    pub(super) fn play(&mut self, board: Place, cell: Place) {
        self.ultimate = self.ultimate.with((board, cell), self.mover);
        self.update_takeable(board.index());
        self.mover = self.mover.other();
    }

    #[inline(always)]
    fn update_takeable(&mut self, board: usize) {
        let is_open = self.closed & 1 << board == 0;
        for side in 0..2 {
            let takeable = is_open & (self.gaps(board, side) != 0);
            self.takeable[side] =
                self.takeable[side] & !(1 << board) | u16::from(takeable) << board;
        }
    }
}
