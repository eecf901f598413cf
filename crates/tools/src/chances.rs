//! Whether the chances that Study's bar shows in Ultimate are those of played games.

use noughts::{ByMark, Game, Mark, Outcome, Rung, Variant, Verdict};
use noughts_coach::Bot;

use super::for_each_seed;

/// The number of games for the fit, and again for the check.
const GAMES: usize = 720;
const POSITIONS_PER_GAME: usize = 4;
/// Roughly the nodes behind the first answer that Study's bar shows.
const NODES: u32 = 400_000;

/// One position of a game between equal rungs, from the side to move.
struct Sample {
    rung: usize,
    mover: Mark,
    verdict: Verdict,
    /// What the game gave it: 0, 50 or 100.
    score: u8,
}

fn samples(bot: &mut Bot, seed: usize) -> [Sample; POSITIONS_PER_GAME] {
    let rung = seed % Rung::all().count();
    let strength = Rung::LOWEST.moved(rung as i8).into();
    let empty = Game::new(Variant::Ultimate, Mark::BOTH[bot.rng.usize(..2)]);
    let whole = bot.play_out(empty, ByMark { x: strength, o: strength });
    std::array::from_fn(|_| {
        let game = whole.at(bot.rng.usize(..whole.cursor()));
        let mover = game.position().turn();
        let score = match whole.position().outcome() {
            Some(Outcome::Win(winner)) => 100 * u8::from(winner == mover),
            _ => 50,
        };
        Sample { rung: rung + 1, mover, verdict: bot.rank(&game, NODES).verdict, score }
    })
}

pub(super) fn measure_chances() {
    let samples = for_each_seed(2 * GAMES, samples);
    let (fitted, held_out) = samples.as_flattened().split_at(GAMES * POSITIONS_PER_GAME);
    println!("the slope that fits the first {GAMES} games best: {:.2}", best_slope(fitted));
    for (name, rungs) in [("all rungs", 1..=12), ("rungs 1 to 6", 1..=6), ("rungs 7 to 12", 7..=12)]
    {
        println!("held out, {name}: fifth, positions, X's chances shown, X's score");
        let for_x = |it: &Sample| {
            let pair = [it.verdict.chances(), it.score];
            pair.map(|share| f64::from(if it.mover == Mark::X { share } else { 100 - share }))
        };
        let pairs: Vec<_> =
            held_out.iter().filter(|it| rungs.contains(&it.rung)).map(for_x).collect();
        for fifth in 0..5 {
            let within: Vec<_> =
                pairs.iter().filter(|[shown, _]| (*shown as usize / 20).min(4) == fifth).collect();
            let mean = |column: usize| {
                within.iter().map(|it| it[column]).sum::<f64>() / within.len() as f64
            };
            println!("{} {:5} {:5.1} {:5.1}", fifth + 1, within.len(), mean(0), mean(1));
        }
    }
}

/// The slope of the score against the lean, by least squares through an even game.
fn best_slope(samples: &[Sample]) -> f64 {
    let estimates = samples.iter().filter(|it| !it.verdict.is_proven());
    let points = estimates.map(|it| (f64::from(it.verdict.lean()), f64::from(it.score) - 50.0));
    let (products, squares) =
        points.fold((0.0, 0.0), |sums, (x, y)| (sums.0 + x * y, sums.1 + x * x));
    products / squares
}
