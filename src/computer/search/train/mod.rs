//! Learns `network.bin` from nothing: play games, fit the network to them, and repeat.

mod learner;
mod selfplay;

use std::path::Path;
use std::{fs, io, thread};

use fastrand::Rng;

use learner::Learner;

const GENERATIONS: u64 = 36;
/// Fixed, so that a run does not depend on the machine's cores.
const THREADS: u64 = 2;
const GAMES_PER_THREAD: usize = 2500;
/// The network is fitted to this many of the newest positions.
const MEMORY: usize = 3_000_000;

/// Writes the weights to `path` after every generation. A tool of this project, not an interface.
#[doc(hidden)]
pub fn train(path: &Path) -> io::Result<()> {
    let mut rng = Rng::with_seed(1);
    let mut learner = Learner::new(&mut rng);
    let mut samples = Vec::new();
    for generation in 0..GENERATIONS {
        let weights = &learner.weights();
        // Cheap games teach the basics; later ones must be deep enough to teach more.
        let nodes = 1000 + 50 * generation;
        thread::scope(|scope| {
            let play =
                |seed| scope.spawn(move || selfplay::play(weights, GAMES_PER_THREAD, nodes, seed));
            let players: Vec<_> =
                (0..THREADS).map(|thread| play(generation * THREADS + thread)).collect();
            for player in players {
                samples.extend(player.join().expect("self-play does not panic"));
            }
        });
        // Early games are poor, so the memory starts short.
        let memory = MEMORY.min(200_000 * (generation as usize + 2));
        samples.drain(..samples.len().saturating_sub(memory));

        let progress = generation as f32 / GENERATIONS as f32;
        let error = learner.fit(&samples, 0.003 * (1.0 - progress), &mut rng);
        println!(
            "generation {generation}: {} positions, mean squared error {error:.4}",
            samples.len()
        );
        fs::write(path, learner.weights())?;
    }
    Ok(())
}
