//! What a review says.

use crate::coach::{Cost, Praise, Remark, Review};
use crate::game::Game;
use crate::rules::{Layout, Mark, Variant};
use crate::words::coach::{explanation, leader, main_reason};
use crate::words::{Caption, place, sentences, t};

/// `you` is the mark of a person who has played alone.
pub(super) fn summary(review: &Review, game: &Game, you: Option<Mark>) -> String {
    let is_counted = |&index: &usize| you.is_none_or(|you| you == game.mover(index));
    let found = review.mistakes().filter(is_counted).count();
    let has_loser = review.turning_point.is_some();
    let count = match (found, game.variant().is_solved(), you) {
        (0, true, None) => t!("review.faultless"),
        (0, true, Some(_)) => t!("review.you.faultless"),
        (0, false, None) if !has_loser => t!("review.seems-faultless"),
        (0, false, None) => t!("review.no-single-mistake"),
        (0, false, Some(_)) => t!("review.you.seems-faultless"),
        (_, true, None) => t!("review.mistakes", count = found),
        (_, true, Some(_)) => t!("review.you.mistakes", count = found),
        (_, false, None) => t!("review.likely-mistakes", count = found),
        (_, false, Some(_)) => t!("review.you.likely-mistakes", count = found),
    };
    let turning_point = review.turning_point.map(|index| {
        let (mark, number) = (game.mover(index), index + 1);
        match (you == Some(mark), review.is_proven(index)) {
            (true, true) => t!("review.you.lost-at", number),
            (true, false) => t!("review.you.probably-lost-at", number),
            (false, true) => t!("review.lost-at", mark, number),
            (false, false) => t!("review.probably-lost-at", mark, number),
        }
    });
    sentences([count].into_iter().chain(turning_point))
}

/// What there is to say about the move after the cursor of `game`.
pub(super) fn step(review: &Review, game: &Game, you: Option<Mark>) -> String {
    let (index, mark, variant) = (game.cursor(), game.position().turn(), game.variant());
    let (number, played) = (index + 1, place(variant, game.moves()[index]));
    let mut parts = vec![
        if you == Some(mark) {
            t!("review.you.move", number, place = played)
        } else {
            t!("review.move", number, mark, place = played)
        },
        remark(review, game),
    ];
    if let Some(mistake) = review.mistake(index) {
        parts.push(t!("review.better", place = place(variant, mistake.better.analysis.best)));
        parts.push(explanation(game.position(), &mistake.better));
    }
    sentences(parts)
}

/// The same for the eye, which sees both moves on the board.
pub(super) fn caption(review: &Review, game: &Game, you: Option<Mark>) -> Caption {
    let (index, number) = (game.cursor(), game.cursor() + 1);
    let is_yours = you == Some(game.position().turn());
    let Some(mistake) = review.mistake(index) else {
        let has_nothing_to_say =
            review.mistakes().next().is_none() && *review.remark(index) == Remark::Sound;
        return Caption::new(
            if is_yours {
                t!("review.you.shown.move", number)
            } else {
                t!("review.shown.move", number)
            },
            if has_nothing_to_say { summary(review, game, you) } else { remark(review, game) },
        );
    };
    let headline = match (mistake.cost, is_yours) {
        (Cost::Win, true) => t!("review.you.shown.lost-win", number),
        (Cost::Win, false) => t!("review.shown.lost-win", number),
        (Cost::Draw, true) => t!("review.you.shown.lost-draw", number),
        (Cost::Draw, false) => t!("review.shown.lost-draw", number),
        (Cost::Unproven, true) => t!("review.you.shown.doubtful", number),
        (Cost::Unproven, false) => t!("review.shown.doubtful", number),
        (Cost::Time, _) => {
            return Caption::new(t!("review.shown.hasty", number), remark(review, game));
        }
    };
    let reason = main_reason(game.position(), &mistake.better);
    // There is room for two sentences, and a headline about a proven loss has said where it came.
    let turning_point = turning_point(review, index).filter(|_| mistake.cost == Cost::Unproven);
    let better = |reason: &str| match game.variant().layout() {
        Layout::Nested => t!("review.shown.starred", reason),
        Layout::ThreeByThree | Layout::FiveByFive => t!("review.shown.better", reason),
    };
    Caption::new(
        headline,
        turning_point.map_or_else(|| better(&reason), |first| sentences([first, better("")])),
    )
}

fn remark(review: &Review, game: &Game) -> String {
    let (index, variant) = (game.cursor(), game.variant());

    let judgement = match review.remark(index) {
        Remark::Mistake(mistake) => cost(mistake.cost, variant),
        Remark::Praise(praise) => praise_text(*praise, variant),
        Remark::Slower => t!("review.slower"),
        Remark::AlreadyLost => t!("review.already-lost"),
        Remark::Suspect => t!("review.suspect"),
        Remark::Sound if review.is_proven(index) => t!("review.sound"),
        Remark::Sound => t!("review.seems-sound"),
    };
    sentences(
        [judgement]
            .into_iter()
            .chain(turning_point(review, index).filter(|_| !review.is_proven(index))),
    )
}

/// What a list of the moves says of one, if anything.
pub(crate) fn review_tag(review: &Review, index: usize, variant: Variant) -> Option<String> {
    let judgement = match review.remark(index) {
        Remark::Mistake(mistake) => Some(cost(mistake.cost, variant)),
        Remark::Praise(praise) => Some(praise_text(*praise, variant)),
        _ => None,
    };
    Some(sentences(judgement.into_iter().chain(turning_point(review, index))))
        .filter(|it| !it.is_empty())
}

fn turning_point(review: &Review, index: usize) -> Option<String> {
    (review.turning_point == Some(index)).then(|| {
        if review.is_proven(index) {
            t!("review.lost-for-good")
        } else {
            t!("review.turning-point")
        }
    })
}

fn cost(cost: Cost, variant: Variant) -> String {
    match cost {
        Cost::Win => t!("review.lost-win"),
        Cost::Draw => t!("review.lost-draw"),
        Cost::Unproven => t!("review.doubtful"),
        Cost::Time if variant.line_loses() => t!("review.needless-line"),
        Cost::Time if variant == Variant::Ultimate => t!("review.allowed-win"),
        Cost::Time => t!("review.missed-block"),
    }
}

fn praise_text(praise: Praise, variant: Variant) -> String {
    match praise {
        Praise::Fork => t!("review.praise.fork"),
        Praise::OnlyMove => t!("review.praise.only-move"),
        Praise::WinningIdea(moves) if variant.is_solved() => {
            t!("review.praise.idea", count = moves.into())
        }
        Praise::WinningIdea(moves) => t!("review.praise.idea-within", count = moves.into()),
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
