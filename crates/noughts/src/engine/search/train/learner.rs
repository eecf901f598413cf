//! The network in floating point, fitted with Adam.

use std::array::from_fn;
use std::ops::Range;

use fastrand::Rng;

use super::super::bitboards::Bitboards;
use super::super::inputs::INPUTS;
use super::super::network::{CEILING, CHOICE_ROWS, OUTPUT_ROWS, PLACE_ROWS, ROWS, UNIT, WIDTH};
use super::selfplay::Sample;
use crate::rules::{Mark, Place, Square, Ultimate, bits};

const HALF: usize = WIDTH / 2;
const BATCH: usize = 2048;
/// The first learning rate, which decays to zero over the run.
const FIRST_RATE: f32 = 0.003;
/// The largest weight that a byte holds, and the level at which a unit saturates.
const LIMIT: f32 = CEILING as f32 / UNIT as f32;

type Matrix = Vec<[f32; WIDTH]>;

pub(super) struct Learner {
    weights: Matrix,
    gradient: Matrix,
    momentum: Matrix,
    variance: Matrix,
}

impl Learner {
    pub(super) fn new(rng: &mut Rng) -> Self {
        let zeros = vec![[0.0; WIDTH]; ROWS];
        let mut noise = || from_fn(|_| (rng.f32() - 0.5) * 0.2);
        let mut weights = zeros.clone();
        weights[..INPUTS].fill_with(&mut noise);
        // All places start with the same weights, so that a unit means the same in each. The
        // positive bias keeps the units from starting dead.
        weights[PLACE_ROWS..CHOICE_ROWS].fill([0.2; WIDTH]);
        weights[OUTPUT_ROWS..].fill(noise());
        Self { weights, gradient: zeros.clone(), momentum: zeros.clone(), variance: zeros }
    }

    /// The weights as `network.bin` holds them.
    pub(super) fn weights(&self) -> [u8; ROWS * WIDTH] {
        let flat = self.weights.as_flattened();
        from_fn(|index| {
            // Even numbers gzip an eighth smaller, and the errors of many inputs average out.
            let step = if index < INPUTS * WIDTH { 2.0 } else { 1.0 };
            ((flat[index] * UNIT as f32 / step).round() * step) as i8 as u8
        })
    }

    /// Makes one pass, as the part `progress` of the whole run, and returns its mean squared error.
    pub(super) fn fit(&mut self, samples: &[Sample], progress: Range<f32>, rng: &mut Rng) -> f32 {
        let batches = samples.len() / BATCH;
        let mut rows = Vec::new();
        let mut total = 0.0;
        for index in 0..batches {
            let batch: Vec<_> = (0..BATCH).map(|_| samples[rng.usize(..samples.len())]).collect();
            let mut error = 0.0;
            for Sample { boards, target } in batch {
                error += self.accumulate(&Self::image(&boards, rng.usize(..8)), target, &mut rows);
            }
            total += error / BATCH as f32;
            let done =
                progress.start + (progress.end - progress.start) * index as f32 / batches as f32;
            self.step(FIRST_RATE * (1.0 - done).powf(1.5));
        }
        total / batches as f32
    }

    /// The position turned or mirrored, with X to move.
    fn image(boards: &Bitboards, symmetry: usize) -> Bitboards {
        let turn = |place| Place::at(Square::from_index(place, 3).transformed(symmetry as u8, 3));
        let mut image = Ultimate::EMPTY;
        for (board, mark) in (0..9).flat_map(|board| Mark::BOTH.map(|mark| (board, mark))) {
            for cell in bits(boards.cells(board)[mark as usize ^ boards.mover()]) {
                image = image.with((turn(board), turn(cell)), mark);
            }
        }
        image.sent_to = boards.sent_to.map(|board| turn(board.index()));
        Bitboards::of(&image, Mark::X)
    }

    /// Adds the gradient for a position with X to move, and returns its squared error.
    fn accumulate(&mut self, boards: &Bitboards, target: f32, rows: &mut Vec<usize>) -> f32 {
        let turn = boards.move_inputs();
        rows.clear();
        rows.extend([PLACE_ROWS + 2 * turn.place, CHOICE_ROWS + 2 * turn.choice]);
        boards.all_inputs(|input| rows.push(input));
        let levels: [[f32; WIDTH]; 2] = from_fn(|view| {
            let mut sums = [0.0; WIDTH];
            rows.iter().for_each(|row| add(&mut sums, &self.weights[row ^ view]));
            sums.map(|sum| sum.clamp(0.0, LIMIT))
        });
        let products: [f32; WIDTH] = from_fn(|index| {
            levels[index / HALF][index % HALF] * levels[index / HALF][HALF + index % HALF]
        });
        let outputs = self.weights[OUTPUT_ROWS + turn.place];
        let error = products
            .iter()
            .zip(outputs)
            .map(|(product, weight)| product * weight)
            .sum::<f32>()
            .tanh()
            - target;

        add(&mut self.gradient[OUTPUT_ROWS + turn.place], &products.map(|product| error * product));
        for (view, levels) in levels.iter().enumerate() {
            let blame = from_fn(|unit| {
                let is_clipped = levels[unit] <= 0.0 || levels[unit] >= LIMIT;
                let slope = outputs[view * HALF + unit % HALF] * levels[(unit + HALF) % WIDTH];
                if is_clipped { 0.0 } else { error * slope }
            });
            rows.iter().for_each(|row| add(&mut self.gradient[row ^ view], &blame));
        }
        error * error
    }

    fn step(&mut self, rate: f32) {
        for row in 0..ROWS {
            for unit in 0..WIDTH {
                // The tiny term keeps an unused weight's averages from becoming subnormal, which is
                // very slow.
                let gradient = std::mem::take(&mut self.gradient[row][unit]) + 1e-15;
                let (momentum, variance) =
                    (&mut self.momentum[row][unit], &mut self.variance[row][unit]);
                *momentum += 0.1 * (gradient - *momentum);
                *variance += 0.01 * (gradient * gradient - *variance);
                let weight = &mut self.weights[row][unit];
                let change = *momentum / (variance.sqrt() + 1e-6) + 0.01 * *weight;
                *weight = (*weight - rate * change).clamp(-LIMIT, LIMIT);
            }
        }
    }
}

fn add(sums: &mut [f32; WIDTH], terms: &[f32; WIDTH]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
