//! Learn's board and sounds.

use noughts_coach::Phase;

use super::scene::Scene;
use super::{BoardView, Marker, Sound};
use crate::state::learn::{Event, ExerciseSource, Solving};

pub(crate) fn board(solving: &Solving) -> BoardView {
    let run = &solving.run;
    let is_fresh = run.has_begun() && (run.tried.is_empty() || !run.awaits_move());
    let scene = Scene {
        picked_board: solving.pad.picked_board,
        is_fresh,
        shows_send: is_fresh,
        ..Scene::new(&run.game, solving.check_turn().into())
    };
    if let Some(line) = &solving.line {
        return scene.view_with_line(line);
    }
    let mut scene = scene.with_hint(solving.advice().as_ref());
    scene.markers.extend(run.tried.iter().map(|&square| (square, Marker::Tried)));
    if let ExerciseSource::Mistake { played, .. } = solving.source {
        scene.markers.push((played, Marker::Tried));
    }
    scene.markers.retain(|&(square, _)| run.game.position().mark_at(square).is_none());
    BoardView { subject: run.exercise.game.position().turn(), ..scene.view() }
}

pub(super) fn sound(solving: &Solving, event: &Event) -> Option<Sound> {
    match event {
        Event::Missed => Some(Sound::Refused),
        Event::Moved if solving.run.phase == Phase::Solved => Some(Sound::Won),
        Event::Moved => Some(Sound::Moved(solving.run.game.position().turn().other())),
        _ => None,
    }
}
