//! A bot for all five games, which plays the move that does best in random games. To try it:
//!
//!     cargo build --release --example bot
//!     noughts-engine match --rung 3 -- target/release/examples/bot

use std::error::Error;

use fastrand::Rng;
use noughts::{Mark, Outcome, Position};

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::with_seed(1);
    for request in std::io::stdin().lines() {
        let position: Position = request?.parse()?;
        let best = position.successors().max_by_key(|&(_, next)| {
            (0..1000).map(|_| play_at_random(next, position.turn(), &mut rng)).sum::<i32>()
        });
        println!("move={}", best.ok_or("The game is over")?.0);
    }
    Ok(())
}

/// Finishes the game, and gives 1 if `side` wins it, 0 for a draw and -1 for a loss.
fn play_at_random(mut position: Position, side: Mark, rng: &mut Rng) -> i32 {
    while let Some(square) = rng.choice(position.legal_moves()) {
        position = position.play(square).expect("the move is legal");
    }
    match position.outcome() {
        Some(Outcome::Win(winner)) if winner == side => 1,
        Some(Outcome::Win(_)) => -1,
        _ => 0,
    }
}
