//! Learns the next `network.bin`: the present one plays itself, and a new one is fitted to the games.

mod learner;
mod selfplay;

use std::path::Path;
use std::{fs, io, thread};

use fastrand::Rng;

use learner::Learner;

/// Fixed, so that a run does not depend on the machine's cores.
const THREADS: u64 = 2;
const GAMES_PER_THREAD: usize = 200_000;
const NODES_PER_MOVE: u64 = 4000;
/// How many times the learner meets each position, on average.
const PASSES: usize = 12;

/// Writes the weights to `path`. A tool of this project, not an interface.
#[doc(hidden)]
pub fn train(path: &Path) -> io::Result<()> {
    let players: Vec<_> = (0..THREADS)
        .map(|seed| thread::spawn(move || selfplay::play(GAMES_PER_THREAD, NODES_PER_MOVE, seed)))
        .collect();
    let samples: Vec<_> =
        players.into_iter().flat_map(|bot| bot.join().expect("self-play does not panic")).collect();

    let mut rng = Rng::with_seed(1);
    let mut learner = Learner::new(&mut rng);
    for pass in 0..PASSES {
        let progress = |passes: usize| passes as f32 / PASSES as f32;
        let error = learner.fit(&samples, progress(pass)..progress(pass + 1), &mut rng);
        println!("pass {pass}: {} positions, mean squared error {error:.4}", samples.len());
    }
    fs::write(path, learner.weights())
}
