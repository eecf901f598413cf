//! What an exercise asks for, the nudge towards it, and what is said once it is done.

use noughts::Variant;
use noughts_coach::{BoardGoal, Goal};

use super::{of_idea, of_lesson};
use crate::library::Learning;
use crate::state::learn::{ExerciseSource, Solving, open_step};
use crate::words::{place, rule, sentences, sub_board, t};

/// The exercise's goal in a few words, with no full stop.
pub(super) fn goal(Solving { source, run, .. }: &Solving) -> String {
    match run.goal() {
        // In a lesson several moves may hold, so the goal does not say "only".
        Goal::Hold if source.puzzle().is_none() => t!("goal.hold"),
        goal => goal_name(goal),
    }
}

/// A puzzle's goal, in a few words.
pub(crate) fn goal_name(goal: Goal) -> String {
    match goal {
        Goal::Win(moves) => t!("goal.win", count = moves.into()),
        Goal::Hold => t!("goal.only-hold"),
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

/// What there is to say beyond the goal, of the move that is now to be made.
pub(super) fn task(Solving { source, run, .. }: &Solving) -> String {
    let variant = run.game.variant();
    match (source, run.goal()) {
        (ExerciseSource::Step { lesson, step: 1 }, _) if run.has_begun() => {
            of_lesson(&format!("{}.then", lesson.name))
        }
        (ExerciseSource::Step { lesson, step: 1 }, _) => {
            of_lesson(&format!("{}.task", lesson.name))
        }
        (ExerciseSource::Mistake { played, .. }, _) => {
            t!("goal.better.about", place = place(variant, *played))
        }
        _ if run.has_begun() => t!("solving.go-on"),
        (ExerciseSource::Step { .. }, goal) => {
            about(goal, variant).unwrap_or_else(|| sentences([t!("solving.alone"), rule(variant)]))
        }
        (_, goal) => about(goal, variant).unwrap_or_else(|| rule(variant)),
    }
}

/// What the goal means, where the game's rule does not say that.
pub(super) fn about(goal: Goal, variant: Variant) -> Option<String> {
    let Goal::Board(goal) = goal else {
        // In Ultimate "safe" already describes a send, so this goal needs explaining.
        return (goal == Goal::Hold && variant == Variant::Ultimate).then(|| t!("goal.hold.about"));
    };
    Some(match goal {
        BoardGoal::SendTo(_) => t!("goal.send.about"),
        BoardGoal::Take(1) => t!("goal.take.about"),
        BoardGoal::Take(_) => t!("goal.take-in.about"),
        BoardGoal::LineUp => t!("goal.line-up.about"),
        BoardGoal::Deny => t!("goal.deny.about"),
        BoardGoal::GiveNoBoard => t!("goal.no-board.about"),
        BoardGoal::SendSafely => t!("goal.safe-send.about"),
    })
}

/// The first hint. An idea describes only the first move, so a later move gets a general nudge.
pub(super) fn nudge(Solving { source, run, .. }: &Solving) -> String {
    match (source.idea(), run.goal()) {
        (_, Goal::Equal(better, _)) => t!("task.row", row = better.row + 1),
        (Some(idea), _) if !run.has_begun() => of_idea(&format!("{idea}.nudge")),
        (_, goal) if goal.moves() == 1 && !run.game.variant().line_loses() => of_idea("line.nudge"),
        _ => t!("solving.nudge.later"),
    }
}

/// What there is to learn from the solution, and what comes of it.
pub(super) fn takeaway(Solving { source, run, .. }: &Solving, learning: &Learning) -> String {
    let about = |idea| of_idea(&format!("{idea}.about"));
    match source {
        ExerciseSource::Step { lesson, step: 1 } => of_lesson(&format!("{}.reply", lesson.name)),
        ExerciseSource::Step { lesson, step } => {
            let is_done =
                usize::from(*step) == lesson.steps.len() && open_step(lesson, learning).is_none();
            sentences(
                [about(&lesson.idea)].into_iter().chain(is_done.then(|| t!("solving.lesson-done"))),
            )
        }
        ExerciseSource::Puzzle { puzzle, .. }
        | ExerciseSource::Daily { puzzle, .. }
        | ExerciseSource::InSet { puzzle, .. } => {
            sentences([t!("puzzle.idea", name = of_idea(&puzzle.idea)), about(&puzzle.idea)])
        }
        ExerciseSource::Mistake { .. } => sentences([
            if run.game.variant() == Variant::Ultimate {
                t!("task.seems-as-good")
            } else {
                t!("task.as-good")
            },
            if learning.result(&source.task()).is_solved {
                t!("solving.mistake-leaves")
            } else {
                t!("solving.mistake-returns")
            },
        ]),
    }
}
