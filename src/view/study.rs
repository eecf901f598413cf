//! Study's board.

use noughts_coach::{Drawing, Moment};

use super::scene::Scene;
use super::{BoardView, Marker};
use crate::library::{Settings, Switch};
use crate::state::StudyPart;
use crate::state::study::{Activity, Help, Retry, Study, Why};

pub(crate) fn board(study: &Study, settings: &Settings) -> BoardView {
    let mut scene = Scene {
        picked_board: study.pad.picked_board,
        ..Scene::new(study.shown(), study.playable())
    };
    if study.part == StudyPart::Analyse {
        scene.shows_threats = settings.is_on(Switch::Threats);
        let analysis = study.best_moves_state().analysis();
        if let Some(analysis) = analysis.filter(|_| !settings.is_on(Switch::HideBestMoves)) {
            scene.markers.push((analysis.best, Marker::BestMove));
            if settings.is_on(Switch::Outcomes) {
                scene.outcomes = &analysis.outcomes;
            }
        }
    }
    let view = match (&study.activity, study.moment()) {
        (Activity::Why(Why::Showing { line, .. }), _) => scene.view_with_line(line),
        (Activity::Retry(retry), _) => retry_view(scene, retry),
        (_, Some(moment)) => moment_view(scene, moment),
        (_, None) => scene.view(),
    };
    BoardView { has_coordinates: true, ..view }
}

fn retry_view(mut scene: Scene, Retry { mistake, run, help }: &Retry) -> BoardView {
    if run.awaits_move() {
        scene.markers.extend(run.tried.iter().map(|&square| (square, Marker::Tried)));
        if *help == Help::Answer {
            scene.markers.push((mistake.better.square(), Marker::Hint));
        }
    }
    scene.view()
}

/// The position after a moment's move, with its badge and its reason.
fn moment_view(mut scene: Scene, moment: &Moment) -> BoardView {
    let game = scene.game;
    let drawing = Drawing::of(game, moment);
    scene.markers.extend(drawing.better.map(|square| (square, Marker::BetterMove)));
    let mut view = scene.view();
    view.cell_mut(game.moves()[moment.index]).remark = Some(moment.remark);
    for sub_board in &mut view.sub_boards {
        // Where the played move sends has nothing to do with a chance that it missed.
        sub_board.is_active &= drawing.better.is_none();
    }
    view.draw(drawing, game.position().turn());
    view
}
