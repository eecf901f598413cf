//! The coach's explanations.

use super::names::{counted, place};
use crate::coach::{Advice, Cost, Reason, Review, own_moves};
use crate::computer::Verdict;
use crate::game::Game;
use crate::rules::{Mark, Position, Variant};

/// Estimates nearer to 0 than this are called even.
const EVEN_WITHIN: i8 = 15;

/// What playing a cell leads to.
pub(crate) fn outcome(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(plies) => format!("win in {}", usize::from(own_moves(plies))),
        Verdict::Loss(plies) => format!("loss in {}", usize::from(own_moves(plies))),
        Verdict::Draw | Verdict::Estimate(_) => "draw".to_owned(),
    }
}

/// What a line that `mark` lacks one cell of means, before that cell's place.
pub(crate) fn threat(variant: Variant, mark: Mark) -> String {
    format!("{mark} {}", if variant == Variant::Misere { "must avoid" } else { "threatens" })
}

pub(crate) fn cost(cost: Cost) -> &'static str {
    match cost {
        Cost::Win => "threw away a win",
        Cost::Draw => "threw away a draw",
        Cost::Unproven => "was probably a mistake",
    }
}

/// The move, why it is good, and in the larger games how sure that is.
pub(super) fn advice(position: &Position, advice: &Advice) -> String {
    let (variant, mover) = (position.variant(), position.turn());
    let other = mover.other();
    let is_misere = variant == Variant::Misere;
    let moves = |count: u8| counted(count.into(), "move");
    let reason = match advice.reason {
        Reason::Wins => "It wins the game".to_owned(),
        Reason::Blocks => format!("It blocks {other}'s line"),
        Reason::Forks => "It makes a fork: two ways to win at once".to_owned(),
        Reason::StopsFork => format!("It stops a fork by {other}"),
        Reason::TakesBoard => "It takes that board".to_owned(),
        Reason::GuardsBoard => format!("It blocks {other}'s line there"),
        Reason::ForcesWin(count) if is_misere => {
            format!("It forces a win in {}: {other} will have to make a line", moves(count))
        }
        Reason::ForcesWin(count) => format!("It forces a win in {}", moves(count)),
        Reason::KeepsDraw if is_misere => "It keeps the draw and makes no line".to_owned(),
        Reason::KeepsDraw => "It keeps the draw".to_owned(),
        Reason::Resists(1) if is_misere => "Every move makes a line, so all lose".to_owned(),
        Reason::Resists(count) => {
            format!("All moves lose against best play; this one lasts {}", moves(count))
        }
        Reason::LooksBest => "It looks best".to_owned(),
    };
    let outlook = match advice.verdict {
        Verdict::Loss(_) if advice.reason == Reason::Blocks => {
            format!(", but {other} can still force a win.")
        }
        _ if variant.is_solved() => ".".to_owned(),
        Verdict::Estimate(lean) if lean.saturating_abs() < EVEN_WITHIN => {
            ". Estimate: even.".to_owned()
        }
        Verdict::Estimate(lean) => {
            format!(". Estimate: {} is ahead.", if lean > 0 { mover } else { other })
        }
        Verdict::Draw if advice.reason != Reason::KeepsDraw => ". A draw is proven.".to_owned(),
        _ => ". This is proven.".to_owned(),
    };
    format!("{}. {reason}{outlook}", place(variant, advice.square))
}

pub(super) fn review_summary(review: &Review, variant: Variant) -> String {
    match review.mistakes().count() {
        0 if variant.is_solved() => "Nobody went wrong.".to_owned(),
        0 => "Nobody went wrong, as far as the coach can see.".to_owned(),
        count => {
            let noun = if variant.is_solved() { "mistake" } else { "likely mistake" };
            format!("{} found.", counted(count, noun))
        }
    }
}

/// What there is to say about the move after the cursor of `shown`.
pub(super) fn review_step(review: &Review, shown: &Game) -> String {
    let (index, position) = (shown.cursor(), shown.position());
    let played = place(shown.variant(), shown.moves()[index]);
    let start = format!("Move {}: {} played {played}", index + 1, position.turn());
    match review.mistake(index) {
        Some(mistake) => {
            let better = advice(position, &mistake.better);
            format!("{start}, which {}. Better: {better}", cost(mistake.cost))
        }
        None if shown.variant().is_solved() => {
            format!("{start}. It threw nothing away.")
        }
        None => format!("{start}. No clear mistake."),
    }
}

/// The review's graph in words: each point at which the lead changed hands.
pub(crate) fn course(review: &Review, moves: usize) -> String {
    let mut text = String::from("Graph of who stood better.");
    let mut leader = "";
    for played in 0..=moves {
        let lean = review.lean_for_x(played);
        let now = match lean {
            _ if lean.abs() < EVEN_WITHIN.into() => "even",
            1.. => "X",
            _ => "O",
        };
        if std::mem::replace(&mut leader, now) != now {
            text += &format!(" After {}: {now}.", counted(played, "move"));
        }
    }
    text
}
