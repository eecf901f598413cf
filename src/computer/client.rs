//! The page's side of the engine's protocol.

use super::verdict::{Analysis, Verdict};
use crate::game::Game;
use crate::notation::{Fields, Writer};
use crate::rules::{Position, Square};

/// Asks for Expert's move at the cursor of `game`.
pub(crate) fn write_request(game: &Game, milliseconds: u32, seed: u32) -> String {
    let mut request = Writer::default();
    request.start(game).moves(game).value("ms", &milliseconds).value("seed", &seed).finish()
}

/// `None` unless `reply` gives a verdict and a move that is legal in `position`.
pub(crate) fn read_reply(reply: &str, position: &Position) -> Option<Analysis> {
    let text = |key| Fields(reply).text(key).ok().flatten();
    let number = |key| text(key)?.parse::<i8>().ok();
    let best = Square::parse(text("move")?).filter(|&square| position.check(square).is_ok())?;
    let verdict = match text("verdict")? {
        "win" => Verdict::Win(number("plies")?.unsigned_abs()),
        "draw" => Verdict::Draw,
        "loss" => Verdict::Loss(number("plies")?.unsigned_abs()),
        "estimate" => Verdict::Estimate(number("lean")?),
        _ => return None,
    };
    Some(Analysis { best, verdict })
}
