//! The text that passes between the page, or any other program, and the engine.

use super::verdict::{Analysis, Verdict};
use crate::game::Game;
use crate::notation::{Fields, Writer};
use crate::rules::{Position, Square};

/// Asks for Expert's move at the cursor of `game`.
pub(crate) fn write_request(game: &Game, milliseconds: u32, seed: u32) -> String {
    let mut request = Writer::default();
    request.game(game, game.played()).value("ms", &milliseconds).value("seed", &seed).finish()
}

pub(super) fn write_analysis(reply: &mut Writer, analysis: Analysis) {
    reply.value("move", &analysis.best);
    let (verdict, detail) = match analysis.verdict {
        Verdict::Win(plies) => ("win", Some(("plies", i32::from(plies)))),
        Verdict::Draw => ("draw", None),
        Verdict::Loss(plies) => ("loss", Some(("plies", plies.into()))),
        Verdict::Estimate(lean) => ("estimate", Some(("lean", lean.into()))),
    };
    reply.value("verdict", &verdict);
    if let Some((key, number)) = detail {
        reply.value(key, &number);
    }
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
