//! Naming what a puzzle is about. `src/learn/tests/ideas.rs` checks each name.

use noughts::{Game, Position, Square, Threat, Variant};
use noughts_coach::{BoardGoal, Gain, Goal, gains_along, is_decisive};

/// With no more marks than this, Classic is still in its opening.
const OPENING_MARKS: usize = 2;

/// Names a puzzle's idea. `answer` is the one first move that meets the goal.
pub(super) fn idea_of(game: &Game, goal: Goal, answer: Square) -> &'static str {
    let (before, after) = (game.position(), game.followed_by(&[answer]));
    match (game.variant(), goal) {
        (Variant::Ultimate, _) => in_ultimate(before, goal, answer, after.position()),
        (Variant::Misere, Goal::Hold) => {
            let is_safe = |(_, next): &(Square, Position)| next.outcome().is_none();
            if before.successors().filter(is_safe).count() > 1 {
                "spare-cell"
            } else {
                "avoid-line"
            }
        }
        (Variant::Misere, _) => "no-safe-cell",
        (_, Goal::Hold) => hold_on_grid(game, answer),
        (_, Goal::Win(1)) => "line",
        _ => win_on_grid(before, after.position()),
    }
}

fn hold_on_grid(game: &Game, answer: Square) -> &'static str {
    let passed = game.position().after_pass();
    if passed.winning_moves().any(|square| square == answer) {
        "block"
    } else if game.variant() == Variant::Classic && game.cursor() <= OPENING_MARKS {
        "opening"
    } else if passed.successors().any(|(_, next)| next.fork().is_some()) {
        "stop-fork"
    } else {
        "defence"
    }
}

fn win_on_grid(before: &Position, after: &Position) -> &'static str {
    let threats = after.threats(before.turn());
    let is_open_ended = |threat: &Threat| {
        let shared = |other: &Threat| {
            after
                .squares()
                .filter(|&at| threat.line.contains(at) && other.line.contains(at))
                .count()
        };
        threats.iter().any(|other| other.gap != threat.gap && shared(other) > 1)
    };
    if after.fork().is_some() {
        if threats.iter().any(is_open_ended) { "open-ends" } else { "fork" }
    } else if threats.iter().any(|threat| after.mark_at(threat.gap).is_some()) {
        "fading"
    } else if threats.is_empty() {
        "quiet-move"
    } else {
        "forcing"
    }
}

fn in_ultimate(before: &Position, goal: Goal, answer: Square, after: &Position) -> &'static str {
    // The boards that the mover could take. Where the game is the goal, only those that win it.
    let threatened = |position: &Position| {
        let mut threats = position.threats(before.turn());
        threats.retain(|it| matches!(goal, Goal::Board(_)) || is_decisive(position, it));
        let mut boards: Vec<_> = threats.iter().map(|it| it.gap.split().0).collect();
        boards.dedup();
        boards.len()
    };
    let corners = || gains_along(before, &[answer]).iter().any(|it| it.gain == Gain::NoSafeSend);
    match goal {
        Goal::Board(BoardGoal::SendTo(_)) => "sending",
        Goal::Board(BoardGoal::Take(1)) if is_free_move(before) => "free-move",
        Goal::Board(BoardGoal::Take(1)) => "take-board",
        Goal::Board(BoardGoal::LineUp | BoardGoal::Deny) => "key-board",
        Goal::Board(BoardGoal::GiveNoBoard) => "safe-send",
        Goal::Board(BoardGoal::SendSafely) => "no-free-move",
        Goal::Hold => "defence",
        Goal::Win(1) => "three-boards",
        _ if !after.completable_lines().is_empty() => "sacrifice",
        _ if threatened(after) > threatened(before).max(1) => "two-threats",
        _ if corners() => "no-safe-send",
        _ if is_free_move(after) => "look-ahead",
        _ => "steering",
    }
}

pub(super) fn is_free_move(position: &Position) -> bool {
    position.ultimate().is_some_and(|it| it.sent_to().is_none())
}
