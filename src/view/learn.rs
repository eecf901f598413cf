//! Learn's board and sounds.

use super::scene::Scene;
use super::{BoardView, Sound};
use crate::learn::Phase;
use crate::rules::Mark;
use crate::state::learn::{Event, Solving};

pub(crate) fn board(solving: &Solving) -> BoardView {
    let attempt = &solving.attempt;
    let scene = Scene {
        picked_board: solving.pad.picked_board,
        is_fresh: attempt.has_begun() && !matches!(attempt.phase, Phase::Missed { .. }),
        ..Scene::new(&attempt.game, solving.check_turn().into())
    };
    match &solving.line {
        Some(line) => scene.view_with_line(line),
        // The learner is always X.
        None => BoardView { subject: Mark::X, ..scene.with_hint(solving.advice()).view() },
    }
}

pub(super) fn sound(solving: &Solving, event: &Event) -> Option<Sound> {
    match event {
        Event::Missed => Some(Sound::Refused),
        Event::Moved if solving.attempt.phase == Phase::Solved => Some(Sound::Won),
        Event::Moved => Some(Sound::Moved(solving.attempt.game.position().turn().other())),
        _ => None,
    }
}
