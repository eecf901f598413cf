//! A review in three sentences: where the game turned, and what each side did well.

use noughts::{Game, Mark, Remark};
use noughts_coach::Review;

use crate::state::study::Study;
use crate::words::{sentences, t};

/// A side whose first mistake comes at this move or later is praised for its opening.
const SOUND_OPENING: usize = 5;

/// The review's summary, with the player's own side first. Empty until the review is ready.
pub(crate) fn summary(study: &Study) -> String {
    let Some(review) = study.review() else { return String::new() };
    let (game, you) = (study.game(), study.you);
    let first = you.unwrap_or(game.first());
    let merits = [first, first.other()].map(|mark| merit(review, game, mark, you == Some(mark)));
    sentences([turn(review, game, you)].into_iter().chain(merits))
}

/// The summary for the ear, with the number of mistakes, which the eye gets from the graph.
pub(super) fn spoken(study: &Study) -> String {
    let count = study.review().filter(|it| !it.mistakes.is_empty() || it.turning_point.is_some());
    sentences(
        count
            .map(|it| mistakes_found(it, study.game(), study.you))
            .into_iter()
            .chain([summary(study)]),
    )
}

fn turn(review: &Review, game: &Game, you: Option<Mark>) -> String {
    let Some(index) = review.turning_point else {
        return match review.mistakes.iter().max_by_key(|it| it.cost()) {
            Some(worst) => t!("review.worst-at", number = worst.index + 1),
            None if game.variant().is_solved() => t!("review.faultless"),
            None => t!("review.seems-faultless"),
        };
    };
    let (mark, number) = (game.mover(index), index + 1);
    match (you == Some(mark), review.has_surely_lost(index)) {
        (true, true) => t!("review.you.lost-at", number),
        (false, true) => t!("review.lost-at", mark, number),
        (_, false) => t!("review.turned-at", number),
    }
}

/// The best thing that is true of a side's play.
fn merit(review: &Review, game: &Game, mark: Mark, is_you: bool) -> String {
    let moves = || (0..game.moves().len()).filter(|&index| game.mover(index) == mark);
    let at = |remark| moves().find(|&index| review.remark(index) == remark).map(|it| it + 1);
    let is_flawed = |&index: &usize| {
        review.remark(index).is_mistake() || review.remark(index) == Remark::Suspect
    };
    let first_mistake = moves().find(is_flawed).map(|it| it + 1);
    let (count, total) = (review.best_moves[mark], moves().count());
    match (
        at(Remark::WinningIdea).or(at(Remark::Fork)),
        at(Remark::OnlyMove),
        first_mistake,
        is_you,
    ) {
        _ if total == 0 => String::new(),
        (Some(number), .., true) => t!("merit.you.strike", number),
        (Some(number), .., false) => t!("merit.strike", mark, number),
        (_, Some(number), _, true) => t!("merit.you.save", number),
        (_, Some(number), _, false) => t!("merit.save", mark, number),
        // The summary has just said that of both sides.
        (.., None, _) if review.mistakes.is_empty() && review.turning_point.is_none() => {
            String::new()
        }
        (.., None, true) => t!("merit.you.sound"),
        (.., None, false) => t!("merit.sound", mark),
        (.., Some(number @ SOUND_OPENING..), true) => t!("merit.you.sound-until", number),
        (.., Some(number @ SOUND_OPENING..), false) => t!("merit.sound-until", mark, number),
        _ if count == 0 => String::new(),
        (.., true) => t!("merit.you.best", count = count, total),
        (.., false) => t!("merit.best", count = count, mark, total),
    }
}

fn mistakes_found(review: &Review, game: &Game, you: Option<Mark>) -> String {
    let found = review
        .mistakes
        .iter()
        .filter(|it| you.is_none_or(|you| you == game.mover(it.index)))
        .count();
    match (found, game.variant().is_solved(), you) {
        (0, true, Some(_)) => t!("review.you.faultless"),
        (0, false, Some(_)) => t!("review.you.seems-faultless"),
        (0, _, None) => t!("review.no-single-mistake"),
        (_, true, None) => t!("review.mistakes", count = found),
        (_, true, Some(_)) => t!("review.you.mistakes", count = found),
        (_, false, None) => t!("review.likely-mistakes", count = found),
        (_, false, Some(_)) => t!("review.you.likely-mistakes", count = found),
    }
}
