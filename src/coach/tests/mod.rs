mod hints;
mod mistakes;
mod reviews;
mod threats;

use crate::engine::Player;
use crate::game::{Game, Rung};
use crate::rules::{ByMark, Mark, Variant};

/// A whole game between two low rungs, whose play has both ideas and slips.
fn played_game(variant: Variant, player: &mut Player) -> Game {
    let mut rung = || Rung::LOWEST.moved(player.rng.i8(1..7)).into();
    let sides = ByMark { x: rung(), o: rung() };
    player.play_out(Game::new(variant, Mark::X), sides)
}
