//! Study's board.

use super::scene::Scene;
use super::{BoardView, Pointer};
use crate::library::{Settings, Switch};
use crate::state::study::{Study, Why};

pub(crate) fn board(study: &Study, settings: &Settings) -> BoardView {
    let game = study.game();
    let mut scene = Scene {
        picked_board: study.pad.picked_board,
        outcomes: study.outcomes(settings),
        shows_threats: settings.is_on(Switch::Threats),
        ..Scene::new(game, study.playable())
    };
    if let Some(line) = study.why().and_then(Why::demonstration) {
        return scene.view_with_line(line);
    }
    // A review stands before the move that it speaks of.
    if let Some(&played) = game.moves().get(game.cursor()).filter(|_| study.review().is_some()) {
        scene.last_move = None;
        scene.pointers.push((played, Pointer::MovePlayed));
        let better = study.mistake().map(|mistake| mistake.better.analysis.best);
        scene.pointers.extend(better.map(|square| (square, Pointer::BetterMove)));
    }
    scene.view()
}
