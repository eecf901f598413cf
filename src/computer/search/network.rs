//! Ultimate's evaluation: a network with one hidden layer, learned by self-play (see `train`).
//!
//! A move changes only a few inputs, so the layer's sums are updated and not computed afresh.
//! They are kept twice, once as each side sees the board.

use crate::computer::verdict::SCORE_PER_OUTPUT;

/// Hidden units in one side's view.
pub(super) const WIDTH: usize = 64;
/// Inputs that describe the board. Each even one is about X, and the next says the same of O.
pub(super) const FEATURES: usize = 9 * PER_BOARD;
/// Where the mover must play (nine boards, or anywhere), by whether it can take a board there.
pub(super) const SITUATIONS: usize = 20;
/// The rows of `WIDTH` weights in a file: features, then two for each situation, then two of output.
pub(super) const ROWS: usize = FEATURES + 2 * SITUATIONS + 2;
/// A weight of 1.0 in a file.
pub(super) const UNIT: i32 = 64;
/// A hidden unit saturates here, which keeps its product with a weight within 16 bits.
pub(super) const CEILING: i16 = 127;
const PER_BOARD: usize = 40;

/// What an input says about one side.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    /// It holds this cell of an open board.
    Holds(usize),
    /// It would take the board by playing this cell.
    Threatens(usize),
    Won,
    /// The board is full and nobody's. This is set for both sides.
    Drawn,
}

impl Feature {
    #[inline(always)]
    pub(super) fn index(self, board: usize, side: usize) -> usize {
        let pair = match self {
            Self::Holds(cell) => cell,
            Self::Threatens(cell) => 9 + cell,
            Self::Won => 18,
            Self::Drawn => 19,
        };
        board * PER_BOARD + 2 * pair + side
    }
}

/// The hidden layer's sums in X's view and in O's, or the mover's and the other side's.
pub(super) type Sums = [[i16; WIDTH]; 2];

pub(super) struct Network {
    features: Box<[Sums]>,
    situations: Box<[Sums]>,
    output: Sums,
}

impl Network {
    pub(super) fn shipped() -> Self {
        Self::from_bytes(include_bytes!("network.bin"))
    }

    /// Each byte is one signed weight.
    pub(super) fn from_bytes(bytes: &[u8; ROWS * WIDTH]) -> Self {
        let row = |row: usize| std::array::from_fn(|unit| (bytes[row * WIDTH + unit] as i8).into());
        let pair = |first: usize| [row(first), row(first ^ 1)];
        Self {
            features: (0..FEATURES).map(pair).collect(),
            situations: (0..SITUATIONS).map(|situation| pair(FEATURES + 2 * situation)).collect(),
            output: pair(ROWS - 2),
        }
    }

    /// What setting `feature` adds to the sums.
    #[inline(always)]
    pub(super) fn weights(&self, feature: usize) -> &Sums {
        &self.features[feature]
    }

    #[inline(always)]
    pub(super) fn score(&self, sums: &Sums, mover: usize, situation: usize) -> i32 {
        let offsets = &self.situations[situation];
        let total = activate(&sums[mover], &offsets[0], &self.output[0])
            + activate(&sums[mover ^ 1], &offsets[1], &self.output[1]);
        total / (UNIT * UNIT * UNIT / SCORE_PER_OUTPUT)
    }
}

/// Clips and squares each unit, and adds them up by weight.
#[cfg(not(target_arch = "wasm32"))]
fn activate(sums: &[i16; WIDTH], offsets: &[i16; WIDTH], weights: &[i16; WIDTH]) -> i32 {
    let term = |unit: usize| {
        let level = sums[unit].wrapping_add(offsets[unit]).clamp(0, CEILING);
        i32::from(level.wrapping_mul(weights[unit])) * i32::from(level)
    };
    (0..WIDTH).map(term).sum()
}

/// The same sum, spelled out because the compiler does not find wasm's dot product by itself.
#[cfg(target_arch = "wasm32")]
#[inline(always)]
fn activate(sums: &[i16; WIDTH], offsets: &[i16; WIDTH], weights: &[i16; WIDTH]) -> i32 {
    use std::arch::wasm32::*;

    let mut total = i32x4_splat(0);
    for chunk in 0..WIDTH / 8 {
        let lanes = |row: &[i16; WIDTH]| {
            let [a, b, c, d, e, f, g, h] = row.as_chunks().0[chunk];
            i16x8(a, b, c, d, e, f, g, h)
        };
        let raw = i16x8_add(lanes(sums), lanes(offsets));
        let level = i16x8_min(i16x8_max(raw, i16x8_splat(0)), i16x8_splat(CEILING));
        total = i32x4_add(total, i32x4_dot_i16x8(i16x8_mul(level, lanes(weights)), level));
    }
    let total = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
    i32x4_extract_lane::<0>(total) + i32x4_extract_lane::<1>(total)
}
