//! Learns the next `network.bin`: the present one plays itself, and a new one is fitted to that.
//!
//! `scripts/train` runs it. It is compiled as a test, so that the library need not publish the
//! network's inputs and shape.

mod learner;
mod selfplay;

use std::{env, fs, thread};

use fastrand::Rng;

use learner::Learner;

/// Fixed, so that a run does not depend on the machine's cores.
const THREADS: u64 = 2;
const GAMES_PER_THREAD: usize = 200_000;
const NODES_PER_MOVE: u64 = 4000;
/// How many times the learner meets each position, on average.
const PASSES: usize = 12;

#[test]
#[ignore = "takes hours, and is run by scripts/train"]
fn train_network() {
    let path = env::var_os("NETWORK_FILE").expect("NETWORK_FILE names the file to write");
    let (learner, _) = train(GAMES_PER_THREAD, NODES_PER_MOVE);
    fs::write(path, learner.weights()).unwrap();
}

#[test]
fn a_short_training_lowers_the_error() {
    let (_, errors) = train(150, 100);
    assert!(errors[PASSES - 1] < 0.9 * errors[0], "{errors:?}");
}

/// The fitted network, and its mean squared error in each pass.
fn train(games_per_thread: usize, nodes: u64) -> (Learner, Vec<f32>) {
    let players: Vec<_> = (0..THREADS)
        .map(|seed| thread::spawn(move || selfplay::play(games_per_thread, nodes, seed)))
        .collect();
    let samples: Vec<_> = players.into_iter().flat_map(|it| it.join().unwrap()).collect();

    let mut rng = Rng::with_seed(1);
    let (mut learner, mut errors) = (Learner::new(&mut rng), Vec::new());
    for pass in 0..PASSES {
        let progress = |passes: usize| passes as f32 / PASSES as f32;
        let error = learner.fit(&samples, progress(pass)..progress(pass + 1), &mut rng);
        println!("pass {pass}: {} positions, mean squared error {error:.4}", samples.len());
        errors.push(error);
    }
    (learner, errors)
}
