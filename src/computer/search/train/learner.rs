//! The network in floating point, fitted with Adam.

use fastrand::Rng;

use super::super::network::{CEILING, FEATURES, Feature, ROWS, UNIT, WIDTH};
use super::super::ultimate::{ANYWHERE, Bitboards};
use super::selfplay::Sample;
use crate::rules::Square;

const BATCH: usize = 2048;
const PASSES: usize = 2;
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
        let mut weights = zeros.clone();
        weights.as_flattened_mut().fill_with(|| (rng.f32() - 0.5) * 0.2);
        Self { weights, gradient: zeros.clone(), momentum: zeros.clone(), variance: zeros }
    }

    /// The weights as `network.bin` holds them.
    pub(super) fn weights(&self) -> [u8; ROWS * WIDTH] {
        let flat = self.weights.as_flattened();
        std::array::from_fn(|index| {
            // Even numbers gzip an eighth smaller, and the errors of many features average out.
            let step = if index < FEATURES * WIDTH { 2.0 } else { 1.0 };
            ((flat[index] * UNIT as f32 / step).round() * step) as i8 as u8
        })
    }

    /// Returns the mean squared error that it met on the way.
    pub(super) fn fit(&mut self, samples: &[Sample], rate: f32, rng: &mut Rng) -> f32 {
        let batches = PASSES * samples.len() / BATCH;
        let mut rows = Vec::new();
        let mut total = 0.0;
        for _ in 0..batches {
            let mut error = 0.0;
            for _ in 0..BATCH {
                let sample = &samples[rng.usize(..samples.len())];
                active_rows(&sample.boards, rng.u8(..8), &mut rows);
                error += self.accumulate(&rows, sample.target);
            }
            total += error / BATCH as f32;
            self.step(rate);
        }
        total / batches as f32
    }

    /// Adds one sample's gradient, and returns its squared error.
    fn accumulate(&mut self, rows: &[usize], target: f32) -> f32 {
        let mut levels = [[0.0; WIDTH]; 2];
        let mut output = 0.0;
        for (view, levels) in levels.iter_mut().enumerate() {
            for row in rows {
                add(levels, &self.weights[row ^ view]);
            }
            for (level, weight) in levels.iter_mut().zip(self.weights[ROWS - 2 + view]) {
                *level = level.clamp(0.0, LIMIT);
                output += *level * *level * weight;
            }
        }
        let error = output.tanh() - target;
        for (view, levels) in levels.iter().enumerate() {
            let outputs = self.weights[ROWS - 2 + view];
            let slope = |unit: usize| if levels[unit] < LIMIT { 2.0 * levels[unit] } else { 0.0 };
            let blame = std::array::from_fn(|unit| error * outputs[unit] * slope(unit));
            for row in rows {
                add(&mut self.gradient[row ^ view], &blame);
            }
            add(&mut self.gradient[ROWS - 2 + view], &levels.map(|level| error * level * level));
        }
        error * error
    }

    fn step(&mut self, rate: f32) {
        for row in 0..ROWS {
            for unit in 0..WIDTH {
                let gradient = std::mem::take(&mut self.gradient[row][unit]);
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

/// The weight rows that the mover's view adds up, with the board turned or mirrored by `symmetry`.
fn active_rows(boards: &Bitboards, symmetry: u8, rows: &mut Vec<usize>) {
    let turn =
        |place: usize| usize::from(Square::from_index(place as u8, 3).image(symmetry, 3).index(3));
    rows.clear();
    for board in 0..9 {
        boards.features(board, |feature, side| {
            let feature = match feature {
                Feature::Holds(cell) => Feature::Holds(turn(cell)),
                Feature::Threatens(cell) => Feature::Threatens(turn(cell)),
                whole_board => whole_board,
            };
            rows.push(feature.index(turn(board), side ^ boards.mover()));
        });
    }
    let (sent_to, can_take) = boards.situation();
    let place = if sent_to == ANYWHERE { sent_to.into() } else { turn(sent_to.into()) };
    rows.push(FEATURES + 2 * (2 * place + usize::from(can_take)));
}
