//! Ultimate's evaluation: a network with one hidden layer, learned by self-play (see `train`).
//!
//! A move changes only a few inputs, so the layer's sums are updated and not computed afresh.
//! They are kept twice, once as each side sees the board.

use std::array::from_fn;
use std::cell::{Ref, RefCell};
use std::ops::{Add, Sub};

use wide::{i16x8, i32x4};

use super::inputs::{CHOICES, Group, INPUTS, MoveInputs, PLACES, each_input};
use crate::engine::verdict::{FORCED, SCORE_PER_OUTPUT};

/// Hidden units in one side's view. Each in the first half is multiplied by one in the second.
pub(super) const WIDTH: usize = 64;

/// `network.bin` has rows of `WIDTH` weights, in this order: one for each input, two (one per view)
/// for each `place` and each `choice` of a [`MoveInputs`], and one output row for each `place`.
pub(super) const PLACE_ROWS: usize = INPUTS;
pub(super) const CHOICE_ROWS: usize = PLACE_ROWS + 2 * PLACES;
pub(super) const OUTPUT_ROWS: usize = CHOICE_ROWS + 2 * CHOICES;
pub(super) const ROWS: usize = OUTPUT_ROWS + PLACES;
/// The integer that stands for a weight of 1.0 in `network.bin`.
pub(super) const UNIT: i32 = 64;
/// A hidden unit saturates here, which keeps its product with a weight within 16 bits.
pub(super) const CEILING: i16 = 127;

const LANES: usize = 8;
const CHUNKS: usize = WIDTH / LANES;
type Row = [i16x8; CHUNKS];
/// The hidden layer's sums in X's view and in O's.
pub(super) type Sums = [Row; 2];

/// The size of the cache of changes: about 1 MB, at 272 bytes each.
const REMEMBERED_CHANGES: usize = 1 << 12;

pub(super) struct Network {
    rows: Box<[Row]>,
    /// A cache of what recent changes of the inputs add to the sums, by the change's hash. A search
    /// makes the same few thousand changes again and again.
    changes: RefCell<Box<[(u64, Sums)]>>,
}

impl Network {
    pub(super) fn shipped() -> Self {
        // Each byte is one signed weight.
        let bytes: &[u8; ROWS * WIDTH] = include_bytes!("network.bin");
        let chunk = |bytes: &[u8; LANES]| i16x8::new(bytes.map(|byte| (byte as i8).into()));
        let row = |bytes: &[u8; WIDTH]| from_fn(|index| chunk(&bytes.as_chunks().0[index]));
        Self {
            rows: bytes.as_chunks().0.iter().map(row).collect(),
            changes: RefCell::new(vec![(0, zeros()); REMEMBERED_CHANGES].into()),
        }
    }

    /// What the sums gain when a group of inputs goes from `before` to `after`.
    #[inline(never)]
    pub(super) fn change(&self, group: usize, [before, after]: [Group; 2]) -> Sums {
        let mut sums = zeros();
        let only_in = |a: Group, b: Group| [a[0] & !b[0], a[1] & !b[1]];
        for (view, sums) in sums.iter_mut().enumerate() {
            each_input(group, only_in(after, before), |input| {
                combine(sums, &self.rows[input ^ view], Add::add)
            });
            each_input(group, only_in(before, after), |input| {
                combine(sums, &self.rows[input ^ view], Sub::sub)
            });
        }
        sums
    }

    /// A cached [`Self::change`]. It calls `inputs` only if `hash` is not in the cache.
    #[inline(always)]
    pub(super) fn remembered_change(
        &self,
        hash: u64,
        group: usize,
        inputs: impl FnOnce() -> [Group; 2],
    ) -> Ref<'_, Sums> {
        let slot = hash as usize % REMEMBERED_CHANGES;
        if self.changes.borrow()[slot].0 != hash {
            self.changes.borrow_mut()[slot] = (hash, self.change(group, inputs()));
        }
        Ref::map(self.changes.borrow(), |changes| &changes[slot].1)
    }

    #[inline(never)]
    pub(super) fn score(&self, sums: &Sums, mover: usize, turn: MoveInputs) -> i32 {
        let outputs = &self.rows[OUTPUT_ROWS + turn.place];
        let of_view = |view: usize| {
            let place = &self.rows[PLACE_ROWS + 2 * turn.place + view];
            let choice = &self.rows[CHOICE_ROWS + 2 * turn.choice + view];
            let level = |chunk: usize| {
                let sum = sums[mover ^ view][chunk] + place[chunk] + choice[chunk];
                sum.max(i16x8::ZERO).min(i16x8::splat(CEILING))
            };
            (0..CHUNKS / 2).fold(i32x4::ZERO, |total, chunk| {
                let weighted = outputs[view * CHUNKS / 2 + chunk] * level(chunk);
                total + weighted.dot(level(CHUNKS / 2 + chunk))
            })
        };
        let score =
            (of_view(0) + of_view(1)).reduce_add() / (UNIT * UNIT * UNIT / SCORE_PER_OUTPUT);
        // An evaluation must never reach the range of forced results.
        score.clamp(-FORCED / 2, FORCED / 2)
    }
}

fn zeros() -> Sums {
    [[i16x8::ZERO; CHUNKS]; 2]
}

#[inline(always)]
fn combine(row: &mut Row, other: &Row, operation: fn(i16x8, i16x8) -> i16x8) {
    for (lanes, &other) in row.iter_mut().zip(other) {
        *lanes = operation(*lanes, other);
    }
}

#[inline(always)]
pub(super) fn add(sums: &mut Sums, change: &Sums) {
    for view in 0..2 {
        combine(&mut sums[view], &change[view], Add::add);
    }
}

/// Copies and adds in one pass.
#[inline(always)]
pub(super) fn add_into(total: &mut Sums, sums: &Sums, change: &Sums) {
    for view in 0..2 {
        for chunk in 0..CHUNKS {
            total[view][chunk] = sums[view][chunk] + change[view][chunk];
        }
    }
}
