mod faults;
mod gains;
mod hints;
mod reviews;
mod threats;
mod tree;

use noughts::{ByMark, Game, Mark, Rung, Variant};

use crate::Bot;

/// A whole game between two low rungs, whose play has both ideas and slips.
fn played_game(variant: Variant, bot: &mut Bot) -> Game {
    let mut rung = || Rung::LOWEST.moved(bot.rng.i8(1..7)).into();
    let sides = ByMark { x: rung(), o: rung() };
    bot.play_out(Game::new(variant, Mark::X), sides)
}
