//! The coach's explanations.

use std::cmp::Ordering;

use noughts::{Mark, Position, Variant, Verdict};
use noughts_coach::{Advice, Danger, Reason, danger_of, is_decisive, own_moves, pressing_threats};

use super::board::sub_boards;
use super::{Conjunction, place, sentences, sub_board, t};
use crate::state::Hint;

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

/// The warnings of Show threats, with threats to the whole game first.
pub(super) fn threats(position: &Position) -> String {
    let variant = position.variant();
    let (decisive, others): (Vec<_>, Vec<_>) =
        pressing_threats(position).into_iter().partition(|it| is_decisive(position, it));
    let decisive =
        decisive.iter().map(|it| t!("threat.game", mark = it.mark, place = place(variant, it.gap)));
    // Threats that need a send first are covered by `dangers`.
    let others = others.iter().filter(|it| position.check(it.gap).is_ok()).map(|threat| {
        let (mark, place) = (threat.mark, place(variant, threat.gap));
        if variant.line_loses() {
            t!("threat.avoid", mark, place)
        } else {
            t!("threat.at", mark, place)
        }
    });
    let mut warnings = Vec::new();
    for warning in decisive.chain(others).chain(dangers(position)) {
        // Two lines may lack the same cell.
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    sentences(warnings)
}

/// Ultimate: where the other side must not be sent.
fn dangers(position: &Position) -> Option<String> {
    let dangers = || {
        position.successors().filter_map(|(square, next)| {
            Some((danger_of(position, square)?, next.ultimate()?.sent_to()))
        })
    };
    let (worst, mark) = (dangers().map(|(danger, _)| danger).max()?, position.turn().other());
    let places: Vec<_> =
        dangers().filter(|&(danger, _)| danger == worst).map(|(_, place)| place).collect();
    let by_send = sub_boards(|board| places.contains(&Some(board)), Conjunction::Or).map(
        |boards| match worst {
            Danger::Board => t!("threat.sends.board", mark, boards),
            Danger::Game => t!("threat.sends.game", mark, boards),
        },
    );
    let by_free_move = places.contains(&None).then(|| match worst {
        Danger::Board => t!("threat.free.board", mark),
        Danger::Game => t!("threat.free.game", mark),
    });
    Some(sentences(by_send.into_iter().chain(by_free_move)))
}

pub(super) fn spoken_hint(position: &Position, hint: &Hint) -> String {
    let Hint::Given { advice, is_fallback } = hint else { return t!("hint.seeking") };
    let warning = if *is_fallback { t!("engine.guessed") } else { String::new() };
    let place = place(position.variant(), advice.analysis.best);
    sentences([warning, t!("hint.move", place), explanation(position, advice)])
}

/// A hint's reason for the visible status. It leaves out the move, which the board shows.
pub(super) fn hint_detail(position: &Position, hint: &Hint) -> String {
    match hint {
        Hint::Requested => t!("hint.seeking"),
        Hint::Given { is_fallback: true, .. } => t!("engine.guessed"),
        Hint::Given { advice, .. } => explanation(position, advice),
    }
}

/// Why the move is good, strongest reason first, and how sure that is.
pub(super) fn explanation(position: &Position, advice: &Advice) -> String {
    let tactic = match (advice.analysis.verdict, advice.reason) {
        // Next to a win, what a board is worth is beside the point.
        (_, Some(Reason::Trades(_))) => String::new(),
        (Verdict::Win(2..), Some(reason)) => tactic(position, reason),
        _ => String::new(),
    };
    sentences([main_reason(position, advice), tactic, certainty(position, advice)])
}

/// The main reason for a hint. In a game that is not solved, a number of moves is only an upper
/// bound.
fn main_reason(position: &Position, advice: &Advice) -> String {
    let (other, variant) = (position.turn().other(), position.variant());
    let moves = |plies| usize::from(own_moves(plies));
    match (advice.analysis.verdict, advice.reason) {
        (_, Some(Reason::Wins)) => t!("reason.wins"),
        (Verdict::Win(plies), _) if variant.line_loses() => {
            sentences([forces_win(variant, plies), t!("reason.forces-line", other)])
        }
        (Verdict::Win(plies), _) => forces_win(variant, plies),
        (Verdict::Loss(_), Some(Reason::Blocks)) => t!("reason.blocks-but-loses", other),
        (Verdict::Loss(1), _) => t!("reason.every-move-loses"),
        (Verdict::Loss(plies), _) if variant.is_solved() => {
            t!("reason.resists", count = moves(plies))
        }
        (Verdict::Loss(plies), _) => t!("reason.loses-within", count = moves(plies)),
        (_, Some(reason)) => tactic(position, reason),
        (Verdict::Draw, None) => t!("reason.keeps-draw"),
        (Verdict::Estimate(_), None) => t!("reason.looks-best"),
    }
}

pub(super) fn forces_win(variant: Variant, plies: u8) -> String {
    let count = own_moves(plies).into();
    if variant.is_solved() {
        t!("reason.forces-win", count = count)
    } else {
        t!("reason.forces-win-within", count = count)
    }
}

fn tactic(position: &Position, reason: Reason) -> String {
    let (mark, other) = (position.turn(), position.turn().other());
    match reason {
        Reason::Wins => t!("reason.wins"),
        Reason::Blocks | Reason::GuardsBoard => t!("reason.blocks", other),
        Reason::Forks => t!("reason.forks"),
        Reason::StopsFork => t!("reason.stops-fork", other),
        Reason::ForcesBlock => t!("reason.forces-block", other),
        Reason::OnlyMove => t!("reason.only-move"),
        Reason::AvoidsLoss => t!("reason.avoids-loss", other),
        Reason::StopsBigLine => t!("reason.stops-big-line", other),
        Reason::ThreatensBigLine => t!("reason.threatens-big-line"),
        Reason::TakesBoard => t!("reason.takes-board"),
        Reason::Trades(board) => t!("reason.trades", mark, other, board = sub_board(board)),
        Reason::Traps => t!("reason.traps", mark, other),
        Reason::DeniesBoard(Some(board)) => {
            t!("reason.denies-board", other, board = sub_board(board))
        }
        Reason::DeniesBoard(None) => t!("reason.harmless-free-move", other),
        Reason::ThreatensBoard => t!("reason.threatens-board"),
        Reason::DeniesFreeMove(board) => {
            t!("reason.denies-free-move", other, board = sub_board(board))
        }
        Reason::KeepsSafeSend => t!("reason.keeps-safe-send", mark),
        Reason::SpoilsLine => t!("reason.spoils-line", other),
        Reason::AvoidsCentre => t!("reason.avoids-centre", other),
        Reason::SendsToQuietBoard(board) => {
            t!("reason.quiet-board", other, board = sub_board(board))
        }
    }
}

/// Whether the advice is a proof or a guess. In a solved game it is always a proof.
fn certainty(position: &Position, advice: &Advice) -> String {
    match advice.analysis.verdict {
        _ if position.variant().is_solved() => String::new(),
        Verdict::Estimate(lean) => match leader(lean.into(), position.turn()) {
            Some(mark) => t!("certainty.ahead", mark),
            None => t!("certainty.even"),
        },
        Verdict::Draw if advice.reason.is_some() => t!("certainty.draw"),
        Verdict::Win(_) | Verdict::Draw | Verdict::Loss(_) => t!("certainty.proven"),
    }
}

/// Who is clearly ahead, given how things stand for `side`.
pub(super) fn leader(lean: i32, side: Mark) -> Option<Mark> {
    match (lean / EVEN_WITHIN).cmp(&0) {
        Ordering::Greater => Some(side),
        Ordering::Equal => None,
        Ordering::Less => Some(side.other()),
    }
}
