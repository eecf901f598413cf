//! What Show why says.

use noughts::{Game, Mark, Outcome};
use noughts_coach::{Gain, gains_along};

use super::{Caption, place, sentences, t};
use crate::state::Playback;

/// The caption for a line that starts at the cursor of `game`. `if_unproven` is what the line is
/// called unless it is proven.
pub(super) fn caption(game: &Game, line: &Playback, if_unproven: String) -> Caption {
    let (step, total) = (line.steps, line.line.len());
    Caption::new(t!("why.step", step, total), kind(line, if_unproven))
        .with_news(effect(&game.followed_by(line.played())))
}

/// What Show why says of a line for the ear.
pub(super) fn spoken(game: &Game, line: &Playback, if_unproven: String) -> String {
    sentences([spoken_step(game, line, if_unproven), effect(&game.followed_by(line.played()))])
}

pub(super) fn spoken_step(game: &Game, line: &Playback, if_unproven: String) -> String {
    let (step, total) = (line.steps, line.line.len());
    let kind = if step == 1 { kind(line, if_unproven) } else { String::new() };
    let (mark, place) =
        (game.mover(game.cursor() + step - 1), place(game.variant(), line.line[step - 1]));
    sentences([kind, t!("why.move", step, total, mark, place)])
}

pub(super) fn kind(line: &Playback, if_unproven: String) -> String {
    if line.is_proven { t!("why.proven") } else { if_unproven }
}

/// What the last move on the board has done, if that is worth saying. A mere threat is not.
pub(super) fn effect(game: &Game) -> String {
    let Some(index) = game.cursor().checked_sub(1) else { return String::new() };
    let mark = game.mover(index);
    match game.position().outcome() {
        Some(Outcome::Draw) => t!("why.draw"),
        Some(Outcome::Win(winner)) if winner != mark => t!("end.made-a-line", mark),
        _ => gains_along(game.at(index).position(), &game.played()[index..])
            .into_iter()
            .find(|it| !matches!(it.gain, Gain::Threat(_)))
            .map_or_else(String::new, |it| gain(it.side, it.gain)),
    }
}

/// Describes a gain in the present tense.
pub(super) fn gain(mark: Mark, gain: Gain) -> String {
    match gain {
        Gain::Game => t!("why.wins", mark),
        Gain::Fork => t!("why.forks", mark),
        Gain::Board(_) => t!("why.takes-board", mark),
        Gain::NoSafeSend => t!("why.no-safe-send", mark, other = mark.other()),
        Gain::FreeMove => t!("why.free-move", mark),
        Gain::Centre => t!("allows.centre", other = mark),
        Gain::Threat(_) => t!("why.threatens", mark),
    }
}
