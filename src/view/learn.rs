//! Learn's board and sounds.

use noughts::review::Remark;
use noughts_coach::{Drawing, Phase, danger_of};

use super::scene::Scene;
use super::{BoardView, Marker, Sound, Tint};
use crate::state::Hint;
use crate::state::learn::{Event, Solving};

pub(crate) fn board(solving: &Solving) -> BoardView {
    let (run, position) = (&solving.run, solving.run.game.position());
    let is_fresh = run.has_begun() && (run.tried.is_empty() || !run.awaits_move());
    let mut scene = Scene {
        picked_board: solving.pad.picked_board,
        is_fresh,
        shows_send: is_fresh,
        ..Scene::new(&run.game, solving.check_turn().into())
    };
    if let Some(line) = &solving.line {
        return scene.view_with_line(line);
    }
    let drawing = match (&run.phase, solving.cue()) {
        (Phase::Missed(miss), _) => Some(Drawing::of_miss(&run.game, miss)),
        (_, Some(cue)) => Some(Drawing::of_idea(&run.exercise, cue)),
        _ => None,
    };
    if drawing.is_none() {
        let advice = solving.hint().and_then(Hint::advice);
        scene = scene.with_hint(advice.filter(|_| run.awaits_move()));
    } else {
        // The last move's frame would compete with the drawing, unless it explains a free move.
        scene.last_move.take_if(|_| position.ultimate().is_none_or(|it| it.sent_to().is_some()));
        scene.markers.extend(solving.pointed_move().map(|square| (square, Marker::Hint)));
    }
    scene.markers.extend(run.tried.iter().map(|&square| (square, Marker::Tried)));
    scene.markers.retain(|&(square, _)| position.mark_at(square).is_none());
    let mut view = scene.view();
    let Some(drawing) = drawing else { return view };

    // A hint's own arrow would repeat the drawing's, or stray from its idea.
    view.arrows.clear();
    let other = position.turn().other();
    for &square in &drawing.bad_moves {
        view.cell_mut(square).danger = danger_of(position, square);
    }
    for &(mark, line) in &drawing.lines {
        let board = line.from.split().0;
        if let Some(sub_board) = view.sub_boards.get_mut(board.index())
            && line.to.split().0 == board
        {
            sub_board.tint = Some(if mark == other { Tint::Danger } else { Tint::Needed });
        }
    }
    if let Phase::Missed(miss) = &run.phase
        && !miss.is_only_slower()
    {
        view.cell_mut(miss.line[0]).remark = Some(Remark::Losing);
    }
    view.draw(drawing, other);
    view
}

pub(super) fn sound(solving: &Solving, event: &Event) -> Option<Sound> {
    match event {
        Event::Missed => Some(Sound::Refused),
        Event::Moved if solving.run.is_solved() => Some(Sound::Won),
        Event::Moved => Some(Sound::Moved(solving.run.game.position().turn().other())),
        _ => None,
    }
}
