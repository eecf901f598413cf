//! How the Ladder's rungs compare, whom they suit, and how much Expert varies.

use std::collections::BTreeSet;

use noughts::notation::write_moves;
use noughts::{ByMark, Game, Level, Mark, Outcome, Rung, Strength, Variant};
use noughts_coach::Bot;
use strum::VariantArray;

use super::for_each_seed;

const GAMES: usize = 200;
/// The games per match outside Ultimate, where games are quick and the rungs are close together.
const QUICK_GAMES: usize = 2000;
/// In 5x5 the rungs play the one this far above the first, since Medium is too weak to tell the
/// upper ones apart.
const YARDSTICK: i8 = 6;
/// Games that a simulated player is given to find their rung.
const CLIMBING_GAMES: usize = 20;
/// About what Expert searches in its 600 ms on a laptop.
const EXPERT_NODES: u32 = 3_000_000;

/// 1 if `ours` wins, 0 for a draw and -1 for a loss. It has X, and starts if `number` is even.
fn play(bot: &mut Bot, variant: Variant, ours: Strength, theirs: Strength, number: usize) -> i8 {
    let game = Game::new(variant, Mark::BOTH[number % 2]);
    match bot.play_out(game, ByMark { x: ours, o: theirs }).position().outcome() {
        Some(Outcome::Win(Mark::X)) => 1,
        Some(Outcome::Win(Mark::O)) => -1,
        Some(Outcome::Draw) | None => 0,
    }
}

fn percentage(results: &[i8]) -> f64 {
    results.iter().map(|&it| 50.0 + 50.0 * f64::from(it)).sum::<f64>() / results.len() as f64
}

fn score(
    variant: Variant,
    ours: impl Into<Strength>,
    theirs: impl Into<Strength>,
    games: usize,
) -> f64 {
    let (ours, theirs) = (ours.into(), theirs.into());
    percentage(&for_each_seed(games, |bot, seed| play(bot, variant, ours, theirs, seed)))
}

/// Measures the rungs in the games that are named, or else in all of them.
pub(super) fn measure(names: &[&str]) {
    for &variant in Variant::VARIANTS {
        let name: &str = variant.into();
        if !names.is_empty() && !names.contains(&name) {
            continue;
        }
        if variant == Variant::Ultimate {
            println!(
                "{name}: each rung against the one below, and the first against Easy, {GAMES} games"
            );
            for rung in Rung::all() {
                let below = if rung == Rung::LOWEST {
                    Strength::from(Level::Easy)
                } else {
                    rung.moved(-1).into()
                };
                println!("{rung:>4} {:5.1}%", score(variant, rung, below, GAMES));
            }
        } else {
            let rung = Rung::LOWEST.moved(YARDSTICK);
            let (yardstick, label) = match variant {
                Variant::FiveByFive => (Strength::from(rung), format!("rung {rung}")),
                _ => (Level::Medium.into(), "Medium".to_owned()),
            };
            println!("{name}: each rung against {label}, {QUICK_GAMES} games");
            for rung in Rung::all() {
                println!("{rung:>4} {:5.1}%", score(variant, rung, yardstick, QUICK_GAMES));
            }
        }
    }
}

/// Three players who are no rung themselves start at the bottom, and move as they would on the
/// page.
pub(super) fn measure_climbers() {
    let climbers = [
        ("Medium", Level::Medium, 0),
        ("100 nodes", Level::Expert, 100),
        ("10,000 nodes", Level::Expert, 10_000),
    ];
    let lines = for_each_seed(climbers.len(), |bot, index| {
        let (name, level, nodes) = climbers[index];
        bot.expert_nodes = nodes;
        let mut rung = Rung::LOWEST;
        let mut results = Vec::new();
        for number in 0..CLIMBING_GAMES + GAMES {
            let result = play(bot, Variant::Ultimate, level.into(), rung.into(), number);
            rung = rung.moved(result);
            results.push(result);
        }
        format!(
            "{name}: {:.1}% over {GAMES} games, ending on rung {}",
            percentage(&results[CLIMBING_GAMES..]),
            rung
        )
    });
    println!("{}", lines.join("\n"));
}

/// Expert answers b1, and then always the first legal cell.
pub(super) fn measure_openings() {
    const OPENINGS: usize = 20;
    const PLIES: usize = 8;
    let openings = for_each_seed(OPENINGS, |bot, _| {
        bot.expert_nodes = EXPERT_NODES;
        let mut game = Game::new(Variant::Ultimate, Mark::X);
        while game.cursor() < PLIES {
            let square = match game.cursor() {
                moves if moves % 2 == 1 => Some(bot.choose(&game, Level::Expert.into())),
                moves => game.position().legal_moves().nth(usize::from(moves == 0)),
            };
            game = game.followed_by(square.as_slice());
        }
        write_moves(game.moves())
    });
    println!(
        "{} different openings of {PLIES} plies in {OPENINGS} games",
        BTreeSet::from_iter(openings).len()
    );
}
