//! What an exercise asks for, the nudge towards it, and what is said of the right moves.

use noughts::{Game, Square, Variant};
use noughts_coach::{BoardGoal, Gain, Goal, gains_along};

use super::{of_idea, of_lesson};
use crate::library::Learning;
use crate::state::learn::{ExerciseSource, Solving};
use crate::words::{place, rule, sentences, sub_board, t};

/// What is to be done now. A lesson's first step has words of its own, and any other has its goal.
pub(crate) fn task(solving: &Solving) -> String {
    match &solving.source {
        ExerciseSource::Step { lesson, .. } if solving.cue().is_some() => {
            of_lesson(&format!("{}.task", lesson.name))
        }
        _ => goal(solving),
    }
}

/// The exercise's goal, with no full stop.
pub(super) fn goal(Solving { source, run, .. }: &Solving) -> String {
    match if run.is_solved() { run.exercise.goal } else { run.goal() } {
        // In a lesson several moves may hold, so the goal does not say "only".
        Goal::Hold if source.puzzle().is_none() => t!("goal.hold"),
        goal => goal_name(goal),
    }
}

/// A puzzle's goal.
pub(crate) fn goal_name(goal: Goal) -> String {
    match goal {
        Goal::Win(moves) => t!("goal.win", count = moves.into()),
        Goal::Hold => t!("goal.only-hold"),
        Goal::NoLine => t!("goal.no-line"),
        Goal::Equal(..) => t!("goal.better"),
        Goal::Board(BoardGoal::SendTo(board)) => t!("goal.send", board = sub_board(board)),
        Goal::Board(BoardGoal::Take(1)) => t!("goal.take"),
        Goal::Board(BoardGoal::Take(moves)) => t!("goal.take-in", count = moves.into()),
        Goal::Board(BoardGoal::LineUp) => t!("goal.line-up"),
        Goal::Board(BoardGoal::Deny) => t!("goal.deny"),
        Goal::Board(BoardGoal::GiveNoBoard) => t!("goal.no-board"),
        Goal::Board(BoardGoal::SendSafely) => t!("goal.safe-send"),
    }
}

/// What the player should know before the first move. A lesson has said all that it needs to.
pub(super) fn background(Solving { source, run, .. }: &Solving) -> String {
    let variant = run.game.variant();
    match source {
        ExerciseSource::Step { .. } => String::new(),
        ExerciseSource::Mistake { played, .. } => {
            t!("goal.better.about", place = place(variant, *played))
        }
        _ => rule(variant),
    }
}

/// Why the last move of `game`, which is the defender's, was the best that it had.
pub(super) fn forced_reply(game: &Game) -> String {
    let [.., own, reply] = *game.played() else { return String::new() };
    let (start, before) = (game.at(game.cursor() - 2), game.at(game.cursor() - 1));
    let position = before.position();
    let threats = position.threats(position.turn().other());
    let safe_cells = position.successors().filter(|it| it.1.complete_lines().is_empty()).count();
    let gains = gains_along(start.position(), &[own, reply]);
    let has = |wanted: fn(Gain) -> bool| gains.iter().any(|it| wanted(it.gain));
    let took_board =
        gains.iter().any(|it| it.side == position.turn() && matches!(it.gain, Gain::Board(_)));
    match game.variant() {
        _ if position.legal_moves().count() == 1 => t!("solving.forced.only-move"),
        Variant::Ultimate if took_board => t!("solving.forced.takes"),
        Variant::Ultimate if has(|it| it == Gain::NoSafeSend) => of_idea("no-safe-send.about"),
        Variant::Misere if safe_cells == 1 => t!("solving.forced.safe-cell"),
        Variant::Ultimate | Variant::Misere => t!("solving.forced.longest"),
        _ if position.fork().is_some() => of_idea("fork.about"),
        _ if threats.iter().any(|it| it.gap == reply) => t!("solving.forced.block"),
        _ if threats.iter().any(|it| position.mark_at(it.gap).is_some()) => of_idea("fading.about"),
        _ => t!("solving.forced.longest"),
    }
}

/// The first hint. An idea describes only the first move, so a later move gets a general nudge.
pub(super) fn nudge(Solving { source, run, .. }: &Solving) -> String {
    let row = |square: Square| t!("task.row", row = square.row + 1);
    let line_loses = run.game.variant().line_loses();
    match (source.idea(), run.goal()) {
        (_, Goal::Equal(better, _)) => row(better),
        // No pattern picks out this move in Misère, so the nudge narrows the search.
        (Some("defence"), _) if line_loses => {
            let answer = source.puzzle().and_then(|it| Square::parse(&it.answer));
            sentences([of_idea("defence.nudge"), answer.map(row).unwrap_or_default()])
        }
        (Some(idea), _) if !run.has_begun() => of_idea(&format!("{idea}.nudge")),
        (_, goal) if goal.moves() == 1 && !line_loses => of_idea("line.nudge"),
        _ => t!("solving.nudge.later"),
    }
}

/// What there is to learn from the solution, or from the lesson that it has finished.
pub(super) fn takeaway(solving: &Solving, learning: &Learning) -> String {
    match (&solving.source, solving.source.idea()) {
        (ExerciseSource::Step { lesson, .. }, _) if solving.milestone(learning).is_some() => {
            of_lesson(&format!("{}.idea", lesson.name))
        }
        (_, Some(idea)) => of_idea(&format!("{idea}.about")),
        (source, None) if learning.result(&source.task()).is_solved => t!("solving.mistake-leaves"),
        (_, None) => t!("solving.mistake-returns"),
    }
}
