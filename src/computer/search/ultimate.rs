//! Ultimate on bitboards. A move is `9 * board + cell`, and a side is 0 for X or 1 for O.

use super::network::{Feature, Network, Sums, WIDTH};
use super::node::{Node, bits, scramble};
use crate::computer::verdict::WIN;
use crate::rules::{Mark, Ninth, Square, THREE_IN_A_ROW, Ultimate};

const ALL: u16 = 0x1ff;
/// In place of a board: the mover may choose.
pub(super) const ANYWHERE: u8 = 9;

const SET: i16 = 1;
const CLEAR: i16 = -1;

/// Merits for move ordering, on the scale of the search's history counts.
const TAKES_BOARD: i32 = 1500;
const BLOCKS_BOARD: i32 = 300;
const OFFERS_BOARD: i32 = -700;
const OFFERS_FREE_MOVE: i32 = -1400;

/// For each set of cells, the cells with which it holds a line. All nine if it already does.
static COMPLETIONS: [u16; 512] = {
    let mut table = [0; 512];
    let mut case = 0;
    while case < 512 * 8 {
        let missing = THREE_IN_A_ROW[case % 8] as u16 & !(case / 8) as u16;
        table[case / 8] |= match missing.count_ones() {
            0 => ALL,
            1 => missing,
            _ => 0,
        };
        case += 1;
    }
    table
};

#[inline(always)]
fn completions(held: u16) -> u16 {
    COMPLETIONS[usize::from(held & ALL)]
}

/// The marks, and what follows from them.
#[derive(Clone, Copy)]
pub(super) struct Bitboards {
    /// By board, then side.
    cells: [[u16; 2]; 9],
    won: [u16; 2],
    closed: u16,
    /// The open boards that each side could take with one move.
    ripe: [u16; 2],
    sent_to: u8,
    mover: u8,
}

impl Bitboards {
    pub(super) fn new(ultimate: &Ultimate, mover: Mark) -> Self {
        let mut cells = [[0; 2]; 9];
        for board in Ninth::all() {
            cells[board.index()] = Mark::BOTH.map(|mark| ultimate.board(board).bits(mark) as u16);
        }
        let sent_to = ultimate.sent_to().map_or(ANYWHERE, |board| board.index() as u8);
        let mut new =
            Self { cells, won: [0; 2], closed: 0, ripe: [0; 2], sent_to, mover: mover as u8 };
        (0..9).for_each(|board| new.review_board(board));
        new
    }

    #[inline(always)]
    pub(super) fn mover(&self) -> usize {
        usize::from(self.mover & 1)
    }

    /// The network's input for where the mover must play.
    #[inline(always)]
    pub(super) fn situation(&self) -> (u8, bool) {
        (self.sent_to, self.ripe[self.mover()] & self.playable_boards() != 0)
    }

    /// Visits the network's inputs for one board, each with the side that it is about.
    #[inline(always)]
    pub(super) fn features(&self, board: usize, mut visit: impl FnMut(Feature, usize)) {
        let bit = 1 << board;
        for side in 0..2 {
            if self.closed & bit == 0 {
                bits(self.cells[board][side].into())
                    .for_each(|cell| visit(Feature::Holds(cell), side));
                bits(self.gaps(board, side).into())
                    .for_each(|cell| visit(Feature::Threatens(cell), side));
            } else if self.won[side] & bit != 0 {
                visit(Feature::Won, side);
            } else if self.won[side ^ 1] & bit == 0 {
                visit(Feature::Drawn, side);
            }
        }
    }

    #[inline(always)]
    fn playable_boards(&self) -> u16 {
        if self.sent_to == ANYWHERE { ALL & !self.closed } else { 1 << self.sent_to }
    }

    #[inline(always)]
    fn empty(&self, board: usize) -> u16 {
        ALL & !(self.cells[board][0] | self.cells[board][1])
    }

    /// The cells with which `side` would take an open board.
    #[inline(always)]
    fn gaps(&self, board: usize, side: usize) -> u16 {
        completions(self.cells[board][side]) & self.empty(board)
    }

    /// Brings `won`, `closed` and `ripe` up to date with the cells of one board.
    #[inline(always)]
    fn review_board(&mut self, board: usize) {
        let has_line = |side: usize| completions(self.cells[board][side]) == ALL;
        let won = [has_line(0), has_line(1)];
        let closed = won[0] | won[1] | (self.empty(board) == 0);
        self.closed |= u16::from(closed) << board;
        for (side, won) in won.into_iter().enumerate() {
            let ripe = !closed & (self.gaps(board, side) != 0);
            self.won[side] |= u16::from(won) << board;
            self.ripe[side] = self.ripe[side] & !(1 << board) | u16::from(ripe) << board;
        }
    }

    #[inline(always)]
    fn play(&mut self, board: usize, cell: usize) {
        self.cells[board][self.mover()] |= 1 << cell;
        self.review_board(board);
        self.sent_to = if self.closed & 1 << cell == 0 { cell as u8 } else { ANYWHERE };
        self.mover ^= 1;
    }
}

#[derive(Clone)]
pub(super) struct UltimateNode<'a> {
    sums: Sums,
    /// A hash of the features. They leave out the cells of closed boards, which no longer matter.
    hash: u64,
    boards: Bitboards,
    network: &'a Network,
}

impl<'a> UltimateNode<'a> {
    pub(super) fn new(boards: Bitboards, network: &'a Network) -> Self {
        let mut node = Self { sums: [[0; WIDTH]; 2], hash: 0, boards, network };
        for board in 0..9 {
            boards.features(board, |feature, side| node.toggle(feature.index(board, side), SET));
        }
        node
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    #[inline(never)]
    fn toggle(&mut self, feature: usize, sign: i16) {
        let weights = self.network.weights(feature).as_flattened();
        for (sum, weight) in self.sums.as_flattened_mut().iter_mut().zip(weights) {
            *sum += sign * weight;
        }
        self.hash ^= feature_hash(feature);
    }
}

#[inline(always)]
fn feature_hash(feature: usize) -> u64 {
    scramble(feature as u64 + 1)
}

impl Node for UltimateNode<'_> {
    const SELECTIVE: bool = true;

    #[inline(always)]
    fn key(&self) -> u64 {
        self.hash ^ u64::from(1 + 2 * self.boards.sent_to + self.boards.mover)
    }

    #[inline(always)]
    fn side(&self) -> usize {
        self.boards.mover()
    }

    #[inline(always)]
    fn settled(&self) -> Option<i32> {
        let Bitboards { won, closed, ripe, .. } = &self.boards;
        let mover = self.side();
        if completions(won[mover]) & ripe[mover] & self.boards.playable_boards() != 0 {
            return Some(WIN - 1);
        }
        let can_win = |side: usize| completions(won[side] | !closed) == ALL;
        (!can_win(0) && !can_win(1)).then_some(0)
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let (sent_to, can_take) = self.boards.situation();
        self.network.score(
            &self.sums,
            self.side(),
            2 * usize::from(sent_to) + usize::from(can_take),
        )
    }

    #[inline(always)]
    fn moves(&self, mut visit: impl FnMut(u8, i32)) {
        let (boards, mover) = (&self.boards, self.side());
        for board in bits(boards.playable_boards().into()) {
            let (takes, blocks) = (boards.gaps(board, mover), boards.gaps(board, mover ^ 1));
            for cell in bits(boards.empty(board).into()) {
                let has = |mask: u16| i32::from(mask >> cell & 1);
                let merit = TAKES_BOARD * has(takes)
                    + BLOCKS_BOARD * has(blocks)
                    + OFFERS_BOARD * has(boards.ripe[mover ^ 1])
                    + OFFERS_FREE_MOVE * has(boards.closed);
                visit((9 * board + cell) as u8, merit);
            }
        }
    }

    #[inline(always)]
    fn play(&self, code: u8, child: &mut Self) {
        let (board, cell) = (usize::from(code / 9), usize::from(code % 9));
        let (before, mover, other) = (&self.boards, self.side(), self.side() ^ 1);
        child.boards = *before;
        child.boards.play(board, cell);

        // Copying the sums and adding the new mark take one pass.
        let placed = Feature::Holds(cell).index(board, mover);
        let terms =
            self.sums.as_flattened().iter().zip(self.network.weights(placed).as_flattened());
        for (sum, (inherited, weight)) in child.sums.as_flattened_mut().iter_mut().zip(terms) {
            *sum = inherited + weight;
        }
        child.hash = self.hash ^ feature_hash(placed);

        if child.boards.closed != before.closed {
            let after = child.boards;
            child.toggle(placed, CLEAR);
            before.features(board, |feature, side| child.toggle(feature.index(board, side), CLEAR));
            after.features(board, |feature, side| child.toggle(feature.index(board, side), SET));
            return;
        }
        for gap in bits((child.boards.gaps(board, mover) & !before.gaps(board, mover)).into()) {
            child.toggle(Feature::Threatens(gap).index(board, mover), SET);
        }
        if before.gaps(board, other) & 1 << cell != 0 {
            child.toggle(Feature::Threatens(cell).index(board, other), CLEAR);
        }
    }

    fn square(code: u8) -> Square {
        let ninth = |index| Ninth::at(Square::from_index(index, 3));
        Square::join(ninth(code / 9), ninth(code % 9))
    }
}
