//! What a mistake cost, and what the better move does instead.

use noughts::{Position, Variant, Verdict};
use noughts_coach::{Branch, Consequence, Gain, Mistake};

use crate::words::coach::{explanation, main_reason, tactic};
use crate::words::consequence::describe_consequence;
use crate::words::{sentences, t};

/// The result that was given up. Chances are given only where nothing is proven.
pub(super) fn cost(position: &Position, mistake: &Mistake) -> String {
    let variant = position.variant();
    let is_told = mistake.consequence.is_some_and(|it| it.gain == Gain::Game);
    match (mistake.better.verdict, mistake.played.verdict) {
        (Verdict::Win(_), Verdict::Draw | Verdict::Loss(_)) => t!("review.lost-win"),
        (Verdict::Draw, Verdict::Loss(_)) => t!("review.lost-draw"),
        (Verdict::Loss(_), _) if variant.line_loses() => t!("review.needless-line"),
        (Verdict::Loss(_), _) if variant == Variant::Ultimate => t!("review.allowed-win"),
        (Verdict::Loss(_), _) => t!("review.missed-block"),
        _ if is_told || mistake.cost() == 0 => String::new(),
        (_, Verdict::Loss(_)) => t!("allows.win", other = position.turn().other()),
        (Verdict::Win(_), _) => t!("misses.likely-win"),
        (better, played) => {
            t!("review.chances", before = better.chances(), after = played.chances())
        }
    }
}

/// What a mistake led to. Empty if its two lines show no visible difference.
pub(super) fn consequence(position: &Position, mistake: &Mistake) -> String {
    let told = |it| describe_consequence(position, mistake.index, it, Some(mistake.played.verdict));
    mistake.consequence.map(told).unwrap_or_default()
}

/// One sentence on how the better move avoids the consequence.
pub(super) fn remedy(position: &Position, mistake: &Mistake) -> String {
    by_line(mistake).unwrap_or_else(|| main_reason(position, &mistake.advice))
}

/// The better move for the ear, with what it does at once.
pub(super) fn spoken_remedy(position: &Position, mistake: &Mistake) -> String {
    let at_once = mistake.advice.reason.map(|reason| tactic(position, reason));
    match by_line(mistake) {
        Some(remedy) => sentences([remedy].into_iter().chain(at_once)),
        None => explanation(position, &mistake.advice),
    }
}

/// The better move, explained by its line. `None` where its own reason or its proof says more.
fn by_line(mistake: &Mistake) -> Option<String> {
    let Consequence { branch, gain, plies } = mistake.consequence?;
    let has_reason = mistake.advice.reason.is_some();
    Some(match (branch, gain) {
        _ if matches!(mistake.better.verdict, Verdict::Win(_)) => return None,
        (_, Gain::Game | Gain::Fork) => match mistake.better.verdict {
            Verdict::Loss(_) => t!("remedy.time"),
            Verdict::Estimate(_) if !has_reason => t!("remedy.win"),
            _ => return None,
        },
        (Branch::Played, Gain::Board(_)) => t!("remedy.board"),
        (Branch::Played, Gain::FreeMove) => t!("remedy.free-move"),
        (Branch::Played, Gain::NoSafeSend) => t!("remedy.no-safe-send"),
        (Branch::Played, Gain::Threat(_)) => t!("remedy.threat"),
        (_, Gain::Centre) => t!("remedy.centre"),
        (Branch::Better, _) if plies == 1 && has_reason => return None,
        (Branch::Better, _) => t!("remedy.gain", number = mistake.index + plies),
    })
}
