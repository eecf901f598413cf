//! A review's last card.

use noughts::Outcome;
use noughts::review::Remark;
use noughts_coach::Moment;

use super::fault::brief;
use crate::state::study::Study;
use crate::words::{sentences, t};

/// How the game went, in one sentence.
pub(super) fn sentence(study: &Study) -> String {
    let (game, first) = (study.game(), study.story().first());
    let mistake = first.and_then(|it| Some((it.remark, it.index + 1, it.mistake.as_ref()?)));
    let Some(Outcome::Win(winner)) = game.final_outcome() else {
        return match (mistake, study.player()) {
            (Some((_, number, _)), _) => t!("review.worst-at", number),
            (None, Some(mark)) if study.you == Some(mark) => t!("review.you.sound"),
            (None, Some(mark)) => t!("review.sound", mark),
            (None, None) if game.variant().is_solved() => t!("review.faultless"),
            (None, None) => t!("review.seems-faultless"),
        };
    };
    let mark = winner.other();
    let lost_at = mistake.filter(|it| it.0 == Remark::Losing).map(|it| (it.1, it.2.is_proven()));
    match (lost_at, study.you == Some(mark)) {
        (Some((number, true)), true) => t!("review.you.lost-at", number),
        (Some((number, true)), false) => t!("review.lost-at", mark, number),
        (Some((number, false)), true) => t!("review.you.likely-lost-at", number),
        (Some((number, false)), false) => t!("review.likely-lost-at", mark, number),
        (None, _) if game.variant().is_solved() => t!("review.lost-from-start", mark = winner),
        (None, true) => t!("review.you.lost-slowly"),
        (None, false) => t!("review.lost-slowly", mark),
    }
}

/// The summary for the ear, with each moment.
pub(super) fn spoken(study: &Study) -> String {
    let row =
        |it: &Moment| t!("review.row", number = it.index + 1, brief = brief(study.game(), it));
    sentences([sentence(study)].into_iter().chain(study.story().iter().map(row)))
}
