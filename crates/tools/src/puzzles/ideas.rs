//! Naming what a puzzle is about. `src/learn/tests/ideas.rs` checks each name.

use noughts::{Game, Position, Square, Threat, Variant};
use noughts_coach::{BoardGoal, Gain, Goal, gains_along, is_decisive};

/// With no more marks than this, Classic is still in its opening.
const OPENING_MARKS: usize = 2;

/// Names a puzzle's idea. `solution` is the one first move that meets the goal, and the play that
/// follows it.
pub(super) fn idea_of(game: &Game, goal: Goal, solution: &[Square]) -> &'static str {
    let (before, after) = (game.position(), game.followed_by(&solution[..1]));
    match (game.variant(), goal) {
        (Variant::Ultimate, _) => in_ultimate(before, goal, solution, after.position()),
        (Variant::Misere, _) => in_misere(before, goal),
        (_, Goal::Hold) => hold_on_grid(game, solution[0]),
        (_, Goal::Win(1)) => "line",
        _ => win_on_grid(before, after.position()),
    }
}

fn in_misere(before: &Position, goal: Goal) -> &'static str {
    let safe_moves = |position: &Position| -> Vec<_> {
        position.successors().filter(|(_, next)| next.complete_lines().is_empty()).collect()
    };
    let keeps_a_safe_cell = |(_, after): &&(Square, Position)| {
        let replies = safe_moves(after);
        replies.iter().all(|(_, next)| next.outcome().is_some() || !safe_moves(next).is_empty())
    };
    let own = safe_moves(before);
    if own.len() == 1 {
        "avoid-line"
    } else if own.iter().filter(keeps_a_safe_cell).count() == 1 && goal != Goal::Win(1) {
        "spare-cell"
    } else if goal == Goal::Hold {
        "defence"
    } else {
        "no-safe-cell"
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

fn in_ultimate(
    before: &Position,
    goal: Goal,
    solution: &[Square],
    after: &Position,
) -> &'static str {
    let (answer, board) = (solution[0], solution[0].split().0);
    let offers_no_board = |(_, next): (Square, Position)| next.completable_lines().is_empty();
    let gives_up_a_board = || {
        after.completable_lines().iter().any(|it| Some(&it.gap) == solution.get(1))
            && before.successors().any(offers_no_board)
    };
    // Where the game is the goal, only the boards that win it count.
    let threatened = |position: &Position| -> Vec<_> {
        let mut threats = position.threats(before.turn());
        threats.retain(|it| matches!(goal, Goal::Board(_)) || is_decisive(position, it));
        threats.iter().map(|it| it.gap.split().0).collect()
    };
    let uses_a_new_threat = || {
        let (old, ends_there) =
            (threatened(before), solution[solution.len() - 1].split().0 == board);
        !old.is_empty()
            && !old.contains(&board)
            && threatened(after).contains(&board)
            && (ends_there || after.legal_moves().any(|it| it.split().1 == board))
    };
    let corners =
        |square| gains_along(before, &[square]).iter().any(|it| it.gain == Gain::NoSafeSend);
    // What most moves do is no way to find the right one.
    let is_rare_corner = || {
        let cornering = before.legal_moves().filter(|&it| corners(it)).count();
        corners(answer) && 2 * cornering <= before.legal_moves().count()
    };
    match goal {
        Goal::Board(BoardGoal::SendTo(_)) => "sending",
        Goal::Board(BoardGoal::Take(1)) if is_free_move(before) => "free-move",
        Goal::Board(BoardGoal::Take(1)) => "take-board",
        Goal::Board(BoardGoal::LineUp | BoardGoal::Deny) => "key-board",
        Goal::Board(BoardGoal::GiveNoBoard) => "safe-send",
        Goal::Board(BoardGoal::SendSafely) => "no-free-move",
        Goal::Hold => "defence",
        Goal::Win(1) => "three-boards",
        _ if gives_up_a_board() => "sacrifice",
        _ if uses_a_new_threat() => "two-threats",
        _ if is_rare_corner() => "no-safe-send",
        _ if is_free_move(after) => "look-ahead",
        _ => "steering",
    }
}

pub(super) fn is_free_move(position: &Position) -> bool {
    position.ultimate().is_some_and(|it| it.sent_to().is_none())
}
