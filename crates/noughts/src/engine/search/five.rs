//! 5x5 on bitboards. Rows are six bits apart, so that no shifted line wraps round an edge.

use super::node::{Node, mix_hash};
use crate::engine::verdict::WIN;
use crate::rules::{Position, Square, bits};

const STRIDE: u8 = 6;
const BOARD: u32 = 0b011111_011111_011111_011111_011111;
/// The distance between neighbours along a row, a column and the two diagonals.
const STEPS: [u8; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// What an open line is worth with one mark in it, and how much more with two or three.
const STARTED_LINE: i32 = 6;
const HALF_LINE: i32 = 16;

#[derive(Clone, Copy)]
pub(super) struct FiveNode {
    mine: u32,
    theirs: u32,
    /// The empty cells that would give each side four in a row.
    my_gaps: u32,
    their_gaps: u32,
}

impl FiveNode {
    pub(super) fn new(position: &Position) -> Self {
        let held = |mark| {
            let squares =
                position.squares().filter(|&square| position.mark_at(square) == Some(mark));
            squares.fold(0, |mask, square| mask | 1 << square.index(STRIDE))
        };
        let (mine, theirs) = (held(position.turn()), held(position.turn().other()));
        Self { mine, theirs, my_gaps: gaps(mine) & !theirs, their_gaps: gaps(theirs) & !mine }
    }

    /// The empty cells on a line that somebody can still complete.
    #[inline(always)]
    fn live_cells(&self) -> u32 {
        let mut live = 0;
        for step in STEPS {
            let starts = open_lines(self.mine, step) | open_lines(self.theirs, step);
            live |= starts | starts << step | starts << (2 * step) | starts << (3 * step);
        }
        live & !(self.mine | self.theirs)
    }
}

impl Node for FiveNode {
    const SELECTIVE: bool = false;

    #[inline(always)]
    fn key(&self) -> u64 {
        // The top bit keeps the empty board apart from an empty table slot.
        mix_hash(1 << 63 | u64::from(self.mine) << 32 | u64::from(self.theirs))
    }

    #[inline(always)]
    fn side(&self) -> usize {
        (self.mine | self.theirs).count_ones() as usize % 2
    }

    #[inline(always)]
    fn settled(&self) -> Option<i32> {
        if self.my_gaps != 0 {
            Some(WIN - 1)
        } else if self.their_gaps.count_ones() > 1 {
            Some(2 - WIN)
        } else {
            (self.live_cells() == 0).then_some(0)
        }
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        line_potential(self.mine, self.theirs) - line_potential(self.theirs, self.mine)
    }

    #[inline(always)]
    fn moves(&self, mut visit: impl FnMut(u8, i32)) {
        // An extra mark never hurts, so a dead cell is never better than a live one.
        let candidates = match (self.their_gaps, self.live_cells()) {
            (0, 0) => BOARD & !(self.mine | self.theirs),
            (0, live) => live,
            (must_block, _) => must_block,
        };
        for cell in bits(candidates) {
            let Square { row, column } = Self::square(cell as u8);
            visit(cell as u8, -16 * i32::from(row.abs_diff(2).max(column.abs_diff(2))));
        }
    }

    #[inline(always)]
    fn play(&self, code: u8, child: &mut Self) {
        let mover = self.mine | 1 << code;
        *child = Self {
            mine: self.theirs,
            theirs: mover,
            my_gaps: self.their_gaps & !mover,
            their_gaps: gaps(mover) & !self.theirs,
        };
    }

    fn square(code: u8) -> Square {
        Square::from_index(code.into(), STRIDE)
    }
}

/// The cells that would make four in a row with three of `held`.
#[inline(always)]
fn gaps(held: u32) -> u32 {
    let mut gaps = 0;
    for step in STEPS {
        let two_ahead = held >> step & held >> (2 * step);
        let two_behind = held << step & held << (2 * step);
        gaps |= two_ahead & (held >> (3 * step) | held << step);
        gaps |= two_behind & (held << (3 * step) | held >> step);
    }
    gaps & BOARD
}

/// The first cell of each line, along `step`, that has none of `blockers`.
#[inline(always)]
fn open_lines(blockers: u32, step: u8) -> u32 {
    let free = BOARD & !blockers;
    let pairs = free & free >> step;
    pairs & pairs >> (2 * step)
}

#[inline(always)]
fn line_potential(held: u32, blockers: u32) -> i32 {
    let mut total = 0;
    for step in STEPS {
        let open = open_lines(blockers, step);
        let (either, both) = (held | held >> step, held & held >> step);
        let one_or_more = either | either >> (2 * step);
        let two_or_more = both | both >> (2 * step) | (either & either >> (2 * step));
        total += STARTED_LINE * (open & one_or_more).count_ones() as i32;
        total += HALF_LINE * (open & two_or_more).count_ones() as i32;
    }
    total
}
