//! Noting what the player does at an exercise, and taking it up again from there.

use super::{Solving, Subject, open_step};
use crate::learn::{Attempt, Exercise, Phase};
use crate::library::{Bookmark, Effort, FirstTry, Learning, Library, Task};
use crate::notation::write_moves;
use crate::rules::Square;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    Moved,
    Missed,
    TookHint,
}

/// What is done at a day's or a set's puzzle counts for that, and also for the puzzle.
pub(super) fn record(
    Solving { subject, attempt, .. }: &Solving,
    deed: Deed,
    library: &mut Library,
) {
    let (now, task, is_solved) = (library.now(), subject.task(), attempt.phase == Phase::Solved);
    let learning = library.edit_learning();

    let effort = learning.effort_mut(task.clone());
    let place = |line: &[Square]| Bookmark {
        touched: now,
        line: write_moves(line),
        tried: write_moves(&attempt.tried),
    };
    match task {
        _ if task.keeps_solution() && effort.showing.is_solved => {}
        // A step always opens at its start, as its task describes it.
        Task::Step(..) => effort.bookmark.touched = now,
        Task::Puzzle(_) | Task::Mistake(_) if is_solved => effort.bookmark = place(&[]),
        _ => effort.bookmark = place(attempt.line()),
    }
    note_deed(effort, deed, is_solved);

    match subject {
        Subject::Step { lesson, .. } => {
            if open_step(lesson, learning).is_none() {
                learning.note_lesson(lesson.name.clone());
            }
        }
        Subject::Puzzle { puzzle, .. }
        | Subject::Daily { puzzle, .. }
        | Subject::InSet { puzzle, .. } => {
            let effort = learning.effort_mut(Task::Puzzle(puzzle.number));
            if task.keeps_solution() {
                note_deed(effort, deed, is_solved);
            }
            if let Some(is_solved) = effort.showing.first_try() {
                // After all the others, even if the clock has been set back.
                let at = learning
                    .first_tries
                    .last()
                    .map_or(now, |last| now.max(last.at.saturating_add(1)));
                learning.note_first_try(FirstTry { at, puzzle: puzzle.number, is_solved });
            }
        }
        Subject::Mistake { .. } => learning.drop_solved_mistakes(),
    }
}

/// Nothing changes how a task was first solved.
fn note_deed(Effort { task, showing, .. }: &mut Effort, deed: Deed, is_solved: bool) {
    if !showing.is_solved {
        showing.misses = showing.misses.saturating_add((deed == Deed::Missed).into());
        showing.had_hint |= deed == Deed::TookHint;
        // A mistake comes back until it is solved at the first try.
        showing.is_solved =
            is_solved && (showing.is_flawless() || !matches!(task, Task::Mistake(_)));
    }
}

pub(super) fn resume(subject: &Subject, exercise: Exercise, learning: &Learning) -> Attempt {
    let mut attempt = Attempt::new(exercise);
    let Some(Effort { task, showing, bookmark }) = learning.effort(&subject.task()) else {
        return attempt;
    };
    let cells = |text: &str| text.split('-').filter_map(Square::parse).collect::<Vec<_>>();
    let is_solution = showing.is_solved && task.keeps_solution();
    attempt.resume(&cells(&bookmark.line), cells(&bookmark.tried), is_solution);
    attempt
}
