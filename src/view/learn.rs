//! Learn's board and sounds.

use super::scene::Scene;
use super::{BoardView, Pointer, Sound};
use crate::learn::Phase;
use crate::state::learn::{Event, Solving, Subject};

pub(crate) fn board(solving: &Solving) -> BoardView {
    let attempt = &solving.attempt;
    let scene = Scene {
        picked_board: solving.pad.picked_board,
        is_fresh: attempt.has_begun() && (attempt.tried.is_empty() || !attempt.awaits_move()),
        ..Scene::new(&attempt.game, solving.check_turn().into())
    };
    if let Some(line) = &solving.line {
        return scene.view_with_line(line);
    }
    let mut scene = scene.with_hint(solving.advice().as_ref());
    scene.pointers.extend(attempt.tried.iter().map(|&square| (square, Pointer::Tried)));
    if let Subject::Mistake { played, .. } = solving.subject {
        scene.pointers.push((played, Pointer::MovePlayed));
    }
    scene.pointers.retain(|&(square, _)| attempt.game.position().mark_at(square).is_none());
    BoardView { subject: attempt.exercise.game.position().turn(), ..scene.view() }
}

pub(super) fn sound(solving: &Solving, event: &Event) -> Option<Sound> {
    match event {
        Event::Missed => Some(Sound::Refused),
        Event::Moved if solving.attempt.phase == Phase::Solved => Some(Sound::Won),
        Event::Moved => Some(Sound::Moved(solving.attempt.game.position().turn().other())),
        _ => None,
    }
}
