//! Ultimate's rules on bitboards. A side is 0 for X or 1 for O, and a set of nine is a `u16`.

use crate::rules::{Mark, Place, THREE_IN_A_ROW, Ultimate};

pub(super) const ALL: u16 = 0x1ff;
/// The value of `sent_to` when the mover may choose any open board.
pub(super) const ANYWHERE: u8 = 9;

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
            0 => (shape.completions, shape.aligned) = (ALL, shape.aligned | line),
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
    SHAPES[usize::from(places & ALL)]
}

/// The marks, and what follows from them.
#[derive(Clone, Copy)]
pub(super) struct Bitboards {
    /// The cells that are held, indexed by board and then by side.
    pub(super) cells: [[u16; 2]; 9],
    pub(super) won: [u16; 2],
    pub(super) closed: u16,
    /// The open boards that each side could take with one move.
    pub(super) takeable: [u16; 2],
    pub(super) sent_to: u8,
    mover: u8,
}

impl Bitboards {
    pub(super) fn of(ultimate: &Ultimate, mover: Mark) -> Self {
        let mut cells = [[0; 2]; 9];
        for board in Place::all() {
            cells[board.index()] = Mark::BOTH.map(|mark| ultimate.board(board).bits(mark) as u16);
        }
        let sent_to = ultimate.sent_to().map_or(ANYWHERE, |board| board.index() as u8);
        Self::new(cells, sent_to, mover as u8)
    }

    pub(super) fn new(cells: [[u16; 2]; 9], sent_to: u8, mover: u8) -> Self {
        let mut new = Self { cells, won: [0; 2], closed: 0, takeable: [0; 2], sent_to, mover };
        (0..9).for_each(|board| new.update_board(board));
        new
    }

    #[inline(always)]
    pub(super) fn mover(&self) -> usize {
        usize::from(self.mover & 1)
    }

    #[inline(always)]
    pub(super) fn playable_boards(&self) -> u16 {
        if self.sent_to == ANYWHERE { ALL & !self.closed } else { 1 << self.sent_to }
    }

    #[inline(always)]
    pub(super) fn empty(&self, board: usize) -> u16 {
        ALL & !(self.cells[board][0] | self.cells[board][1])
    }

    /// The cells with which `side` would take an open board.
    #[inline(always)]
    pub(super) fn gaps(&self, board: usize, side: usize) -> u16 {
        shape(self.cells[board][side]).completions & self.empty(board)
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
    pub(super) fn play(&mut self, board: usize, cell: usize) {
        self.cells[board][self.mover()] |= 1 << cell;
        self.update_board(board);
        self.sent_to = if self.closed & 1 << cell == 0 { cell as u8 } else { ANYWHERE };
        self.mover ^= 1;
    }

    /// Brings `won`, `closed` and `takeable` up to date with the cells of one board.
    #[inline(always)]
    fn update_board(&mut self, board: usize) {
        let won = self.cells[board].map(|held| shape(held).aligned != 0);
        let closed = won[0] | won[1] | (self.empty(board) == 0);
        self.closed |= u16::from(closed) << board;
        for (side, won) in won.into_iter().enumerate() {
            let takeable = !closed & (self.gaps(board, side) != 0);
            self.won[side] |= u16::from(won) << board;
            self.takeable[side] =
                self.takeable[side] & !(1 << board) | u16::from(takeable) << board;
        }
    }
}
