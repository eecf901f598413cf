//! The coach's explanations.

use std::cmp::Ordering;

use super::{place, sentences, t};
use crate::coach::{Advice, Cost, Reason, Review, own_moves, pressing_threats};
use crate::computer::Verdict;
use crate::game::Game;
use crate::rules::{Mark, Position, Variant};

/// Estimates nearer to 0 than this are called even.
const EVEN_WITHIN: i32 = 15;

/// What playing a cell leads to.
pub(crate) fn outcome(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(plies) => t!("outcome.win", moves = own_moves(plies)),
        Verdict::Loss(plies) => t!("outcome.loss", moves = own_moves(plies)),
        Verdict::Draw | Verdict::Estimate(_) => t!("outcome.draw"),
    }
}

pub(super) fn threats(position: &Position) -> String {
    let variant = position.variant();
    let mut warnings = Vec::new();
    for threat in pressing_threats(position) {
        let (mark, place) = (threat.mark, place(variant, threat.gap));
        let warning = if variant.line_loses() {
            t!("threat.avoid", mark, place)
        } else {
            t!("threat.at", mark, place)
        };
        // Two lines may lack the same cell.
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    sentences(warnings)
}

pub(super) fn hint(position: &Position, advice: &Advice) -> String {
    let place = place(position.variant(), advice.square);
    sentences([t!("hint.move", place), explanation(position, advice)])
}

/// Why the move is good, and how sure that is.
pub(super) fn explanation(position: &Position, advice: &Advice) -> String {
    sentences([reason(position, advice), certainty(position, advice)])
}

fn reason(position: &Position, advice: &Advice) -> String {
    let (other, line_loses) = (position.turn().other(), position.variant().line_loses());
    match advice.reason {
        Reason::Wins => t!("reason.wins"),
        Reason::Blocks if matches!(advice.verdict, Verdict::Loss(_)) => {
            t!("reason.blocks-but-loses", other)
        }
        Reason::Blocks => t!("reason.blocks", other),
        Reason::Forks => t!("reason.forks"),
        Reason::StopsFork => t!("reason.stops-fork", other),
        Reason::TakesBoard => t!("reason.takes-board"),
        Reason::GuardsBoard => t!("reason.guards-board", other),
        Reason::ForcesWin(moves) if line_loses => {
            t!("reason.forces-line", count = moves.into(), other)
        }
        Reason::ForcesWin(moves) => t!("reason.forces-win", count = moves.into()),
        Reason::KeepsDraw if line_loses => t!("reason.keeps-draw-misere"),
        Reason::KeepsDraw => t!("reason.keeps-draw"),
        Reason::Resists(1) if line_loses => t!("reason.every-move-loses"),
        Reason::Resists(moves) => t!("reason.resists", count = moves.into()),
        Reason::LooksBest => t!("reason.looks-best"),
    }
}

/// Whether the advice is a proof or a guess. In a solved game it is always a proof.
fn certainty(position: &Position, advice: &Advice) -> String {
    match advice.verdict {
        _ if position.variant().is_solved() => String::new(),
        Verdict::Estimate(lean) => match leader(lean.into(), position.turn()) {
            Some(mark) => t!("certainty.ahead", mark),
            None => t!("certainty.even"),
        },
        Verdict::Draw if advice.reason != Reason::KeepsDraw => t!("certainty.draw"),
        Verdict::Win(_) | Verdict::Draw | Verdict::Loss(_) => t!("certainty.proven"),
    }
}

/// Who is clearly ahead, given how things stand for `side`.
fn leader(lean: i32, side: Mark) -> Option<Mark> {
    match (lean / EVEN_WITHIN).cmp(&0) {
        Ordering::Greater => Some(side),
        Ordering::Equal => None,
        Ordering::Less => Some(side.other()),
    }
}

pub(super) fn review_summary(review: &Review, variant: Variant) -> String {
    match (review.mistakes().count(), variant.is_solved()) {
        (0, true) => t!("review.faultless"),
        (0, false) => t!("review.seems-faultless"),
        (found, true) => t!("review.mistakes", count = found),
        (found, false) => t!("review.likely-mistakes", count = found),
    }
}

/// What there is to say about the move after the cursor of `shown`.
pub(super) fn review_step(review: &Review, shown: &Game) -> String {
    let (index, position, variant) = (shown.cursor(), shown.position(), shown.variant());
    let (number, mark, played) = (index + 1, position.turn(), place(variant, shown.moves()[index]));
    let Some(mistake) = review.mistake(index) else {
        return if variant.is_solved() {
            t!("review.move.sound", number, mark, place = played)
        } else {
            t!("review.move.seems-sound", number, mark, place = played)
        };
    };
    sentences([
        match mistake.cost {
            Cost::Win => t!("review.move.lost-win", number, mark, place = played),
            Cost::Draw => t!("review.move.lost-draw", number, mark, place = played),
            Cost::Unproven => t!("review.move.doubtful", number, mark, place = played),
        },
        t!("review.better", place = place(variant, mistake.better.square)),
        explanation(position, &mistake.better),
    ])
}

/// The same for the eye, which sees both moves on the board: a headline, and a line below it.
pub(super) fn review_caption(review: &Review, shown: &Game) -> (String, String) {
    let number = shown.cursor() + 1;
    let Some(mistake) = review.mistake(shown.cursor()) else {
        let detail = if review.mistakes().next().is_none() {
            review_summary(review, shown.variant())
        } else if shown.variant().is_solved() {
            t!("review.shown.sound")
        } else {
            t!("review.shown.seems-sound")
        };
        return (t!("review.shown.move", number), detail);
    };
    let headline = match mistake.cost {
        Cost::Win => t!("review.shown.lost-win", number),
        Cost::Draw => t!("review.shown.lost-draw", number),
        Cost::Unproven => t!("review.shown.doubtful", number),
    };
    (
        headline,
        sentences([t!("review.shown.better"), explanation(shown.position(), &mistake.better)]),
    )
}

pub(crate) fn mistake_tag(cost: Cost) -> String {
    match cost {
        Cost::Win => t!("review.tag.lost-win"),
        Cost::Draw => t!("review.tag.lost-draw"),
        Cost::Unproven => t!("review.tag.doubtful"),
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
