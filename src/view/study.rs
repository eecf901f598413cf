//! Study's board.

use noughts::{Place, Square};
use noughts_coach::{Drawing, Moment};

use super::scene::Scene;
use super::{Arrow, Badge, BoardView, CellContent, Ghost, Highlight, Marker, SubBoardState, Tint};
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
    let Drawing { replies, better, lines, sends, bad_moves } = Drawing::of(game, moment);
    scene.markers.extend(better.map(|square| (square, Marker::BetterMove)));
    let mut view = scene.view();
    cell(&mut view, game.moves()[moment.index]).remark = Some(moment.remark);
    for square in bad_moves {
        cell(&mut view, square).badge.get_or_insert(Badge::Risky);
    }
    for (index, &square) in replies.iter().enumerate() {
        let (mark, step) = (game.mover(game.cursor() + index), index + 1);
        cell(&mut view, square).ghost =
            Some(Ghost { mark, step: (replies.len() > 1).then_some(step) });
    }
    // A loop round a move that sends to its own board would hide its badge.
    for (mark, from, to) in sends.into_iter().filter(|&(_, from, to)| from.split().0 != to) {
        view.arrows.push(Arrow { from, to, mark, is_brief: false });
    }
    for sub_board in &mut view.sub_boards {
        // Where the played move sends has nothing to do with a chance that it missed.
        sub_board.is_active &= better.is_none();
    }
    for (mark, line) in lines {
        let is_of_boards = !view.sub_boards.is_empty() && line.from.split().0 != line.to.split().0;
        if !is_of_boards {
            view.highlights.push(Highlight::Threat(mark, line));
            continue;
        }
        view.highlights.push(Highlight::Decisive(mark, line));
        for sub_board in &mut view.sub_boards {
            if sub_board.state == SubBoardState::Open
                && line.contains(Square::join(sub_board.place, Place::Centre))
            {
                sub_board.tint = Some(Tint::Needed);
            }
        }
    }
    view
}

fn cell(view: &mut BoardView, Square { row, column }: Square) -> &mut CellContent {
    &mut view.cells[usize::from(row * view.size + column)].content
}
