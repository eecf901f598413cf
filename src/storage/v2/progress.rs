use noughts::Variant;

use crate::library::{FirstTry, LadderRecord, Learning, Progress, Task, TaskResult};
use crate::storage::json::{JsonResult, Value};

pub(super) fn read(record: Value) -> JsonResult<Progress> {
    Ok(Progress {
        ladders: record.get("ladders")?.each(read_ladder)?,
        offered: record.get("offered")?.each(Value::parse_string)?,
        learning: read_learning(record)?,
    })
}

/// Reads version 2's progress in Learn. It has no times, so its first tries count before any
/// others, in the order of their puzzles. Its `skill` is ignored, since ratings are derived.
pub(in crate::storage) fn read_learning(record: Value) -> JsonResult<Learning> {
    record.get("skill")?.plain::<u8>()?;
    let mut learning = Learning::default();
    for lesson in record.get("lessons")?.items()? {
        learning.mark_lesson_done(lesson.text()?);
    }
    for puzzle in record.get("puzzles")?.items()? {
        let [number, misses, had_hint, is_solved] = puzzle.tuple()?;
        let (puzzle, result) = (number.plain()?, read_task_result([misses, had_hint, is_solved])?);
        learning.attempt_mut(Task::Puzzle(puzzle)).result = result;
        if let Some(is_solved) = result.first_try() {
            learning.add_first_try(FirstTry { at: 0, puzzle, is_solved });
        }
    }
    Ok(learning)
}

pub(in crate::storage) fn read_task_result(
    [misses, had_hint, is_solved]: [Value; 3],
) -> JsonResult<TaskResult> {
    Ok(TaskResult {
        misses: misses.plain()?,
        had_hint: had_hint.plain()?,
        is_solved: is_solved.plain()?,
    })
}

fn read_ladder(ladder: Value) -> JsonResult<(Variant, LadderRecord)> {
    let [variant, rung, best] = ladder.tuple()?;
    let (rung, best) = (rung.parse_string()?, best.or_null(Value::parse_string)?);
    Ok((variant.parse_string()?, LadderRecord { games: 0, rung, best }))
}
