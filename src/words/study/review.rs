//! What a review says of one move, and of its graph.

use noughts::review::Remark;
use noughts::{Game, Mark, Verdict};
use noughts_coach::{Drawing, Moment, Review};

use super::fault;
use crate::state::study::Study;
use crate::words::coach::{forces_win, leader};
use crate::words::moves::whose_turn;
use crate::words::why::last_step;
use crate::words::{Caption, place, sentences, t};

/// The card for the game's last move on the board.
pub(super) fn caption(study: &Study) -> Caption {
    let (game, number) = (study.game(), study.game().cursor());
    let (Some(moment), Some(review)) = (study.moment(), study.review()) else {
        return Caption::new(t!("review.move", number), last_step(game));
    };
    let Some(mistake) = &moment.mistake else {
        return Caption::new(t!("review.good", number), praise(game, moment, review));
    };
    let mark = game.mover(moment.index);
    let label = match (moment.remark, mistake.is_proven()) {
        (_, true) if study.is_opponents(moment) => t!("review.theirs", number, mark),
        (_, false) if study.is_opponents(moment) => t!("review.likely-theirs", number, mark),
        (Remark::Losing, true) => t!("review.losing", number),
        (Remark::Losing, false) => t!("review.likely-losing", number),
        (Remark::Turning, _) => t!("review.turning", number),
        (_, true) => t!("review.mistake", number),
        (_, false) => t!("review.likely-mistake", number),
    };
    Caption::new(label, fault::sentence(mistake.fault, mark, study.you == Some(mark)))
}

/// That card for the ear, with the move and with what is drawn.
pub(super) fn spoken(study: &Study) -> String {
    let (game, Caption { headline: label, detail }) = (study.game(), caption(study));
    let (mark, at) = (game.position().turn(), |square| place(game.variant(), square));
    let drawing = study.moment().map(|it| Drawing::of(game, it)).unwrap_or_default();
    let parts = [
        game.played()
            .last()
            .map(|&it| t!("review.spoken", label, mark = mark.other(), place = at(it))),
        Some(detail),
        drawing.replies.first().map(|&it| t!("review.reply", mark, place = at(it))),
        drawing.better.map(|it| t!("review.star", place = at(it))),
        (!drawing.sends.is_empty() && drawing.better.is_none())
            .then(|| whose_turn(game.position())),
    ];
    sentences(parts.into_iter().flatten())
}

fn praise(game: &Game, moment: &Moment, review: &Review) -> String {
    match (moment.remark, review.verdict_at(moment.index + 1).for_previous_mover()) {
        (Remark::Fork, _) => t!("reason.forks"),
        (Remark::TakesBoard, _) => t!("reason.takes-board"),
        (Remark::WinningIdea, Verdict::Win(plies)) => forces_win(game.variant(), plies),
        _ => t!("review.only-move"),
    }
}

/// The review's graph in words: each point at which the lead changed hands.
pub(crate) fn graph_description(review: &Review, moves: usize) -> String {
    let mut leaders: Vec<_> =
        (0..=moves).map(|played| (played, leader(review.lean_for_x(played), Mark::X))).collect();
    leaders.dedup_by_key(|(_, leader)| *leader);
    let changes = leaders.into_iter().map(|(played, leader)| match leader {
        Some(mark) => t!("review.graph.ahead", count = played, mark),
        None => t!("review.graph.even", count = played),
    });
    sentences([t!("review.graph"), sentences(changes)])
}
