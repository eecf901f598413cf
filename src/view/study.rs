//! Study's board.

use super::scene::Scene;
use super::{BoardView, Marker};
use crate::library::{Settings, Switch};
use crate::state::study::{Study, Why};

pub(crate) fn board(study: &Study, settings: &Settings) -> BoardView {
    let game = study.shown();
    let mut scene = Scene {
        picked_board: study.pad.picked_board,
        outcomes: study.outcomes(settings),
        shows_threats: settings.is_on(Switch::Threats),
        ..Scene::new(game, study.playable())
    };
    // A review shows the position before the move that it describes.
    if let Some(&played) = study.review_on_show().and(game.moves().get(game.cursor())) {
        scene.last_move = None;
        scene.markers.push((played, Marker::MovePlayed));
        let mistake = study.mistake().filter(|_| !study.is_disputed());
        scene.markers.extend(mistake.map(|it| (it.better.square(), Marker::BetterMove)));
    } else {
        scene
            .markers
            .extend(study.best_moves_state().analysis().map(|it| (it.best, Marker::BestMove)));
    }
    let view = match study.why.as_ref().and_then(Why::playback) {
        Some(line) => scene.view_with_line(line),
        None => scene.view(),
    };
    BoardView { has_coordinates: true, ..view }
}
