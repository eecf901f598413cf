//! Saving what the player does at an exercise, and resuming it from there.

use noughts::Square;
use noughts::notation::write_moves;
use noughts_coach::{Exercise, ExerciseRun};

use super::{ExerciseSource, Solving, is_done};
use crate::library::{Attempt, Bookmark, FirstTry, Learning, Library, Task};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    Moved,
    Missed,
    TookNudge,
    TookHint,
}

/// Saves the player's activity at an exercise. A daily puzzle or a set's puzzle also counts for the
/// puzzle itself.
pub(super) fn record(
    Solving { source, run, .. }: &Solving,
    activity: Activity,
    library: &mut Library,
) {
    let (now, task, is_solved) = (library.now(), source.task(), run.is_solved());
    let place = |line: &[Square]| Bookmark {
        touched: now,
        line: write_moves(line),
        tried: write_moves(&run.tried),
    };
    library.edit_attempt(task.clone(), |attempt| {
        match task {
            _ if task.keeps_solution() && attempt.result.is_solved => {}
            // A step always opens at its start, as its task describes it.
            Task::Step(..) => attempt.bookmark.touched = now,
            Task::Puzzle(_) | Task::Mistake(_) if is_solved => attempt.bookmark = place(&[]),
            _ => attempt.bookmark = place(run.line()),
        }
        update_result(attempt, activity, is_solved);
    });

    if let ExerciseSource::Step { lesson, .. } = source
        && is_done(lesson, library.learning())
    {
        library.edit_attempt(Task::Lesson(lesson.name.clone()), |it| it.result.is_solved = true);
    } else if let Some(puzzle) = source.rated_puzzle().map(|puzzle| puzzle.number) {
        // A first try is dated after all the others, even if the clock has been set back.
        let last = library.learning().first_tries().last();
        let at = last.map_or(now, |last| now.max(last.at.saturating_add(1)));
        library.edit_attempt(Task::Puzzle(puzzle), |attempt| {
            if task.keeps_solution() {
                update_result(attempt, activity, is_solved);
            }
            let first_try = attempt.result.first_try();
            let first_try = first_try.map(|is_solved| FirstTry { at, puzzle, is_solved });
            attempt.first_try = attempt.first_try.or(first_try);
        });
    }
}

/// Adds a miss, a hint or the solution to a task's result. A solved task's result never changes.
fn update_result(Attempt { task, result, .. }: &mut Attempt, activity: Activity, is_solved: bool) {
    if !result.is_solved {
        result.misses = result.misses.saturating_add((activity == Activity::Missed).into());
        // A nudge costs no rating, but a result that others will read must not hide it.
        result.had_hint |= activity == Activity::TookHint
            || (activity == Activity::TookNudge && !matches!(task, Task::Puzzle(_)));
        // A mistake comes back until it is solved at the first try.
        result.is_solved = is_solved && (result.is_flawless() || !matches!(task, Task::Mistake(_)));
    }
}

pub(super) fn resume(
    source: &ExerciseSource,
    exercise: Exercise,
    learning: &Learning,
) -> ExerciseRun {
    let mut run = ExerciseRun::new(exercise);
    let Some(Attempt { task, result, bookmark, .. }) = learning.attempt(&source.task()) else {
        return run;
    };
    let cells = |text: &str| text.split('-').filter_map(Square::parse).collect::<Vec<_>>();
    let is_solution = result.is_solved && task.keeps_solution();
    run.resume(&cells(&bookmark.line), cells(&bookmark.tried), is_solution);
    run
}
