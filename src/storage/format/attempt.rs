use super::VERSION;
use crate::learn::OwnMistake;
use crate::library::{Attempt, Bookmark, FirstTry, Task, TaskResult, Timestamp, clean_name};
use crate::storage::json::{JsonResult, JsonText, Record, Value, sparse_object, tuple, unless};

pub(super) fn write(attempt: &Attempt, id: Option<&str>) -> JsonText {
    let Attempt { result, bookmark, first_try, mistake, name, .. } = attempt;
    sparse_object(&[
        ("version", &VERSION),
        ("id", &id),
        ("misses", &unless(result.misses, 0)),
        ("hint", &unless(result.had_hint, false)),
        ("solved", &unless(result.is_solved, false)),
        ("touched", &unless(bookmark.touched, 0)),
        ("line", &unless(bookmark.line.as_str(), "")),
        ("tried", &unless(bookmark.tried.as_str(), "")),
        ("first-try", &first_try.map(|it| tuple(&[&it.at, &it.is_solved]))),
        ("mistake", &mistake.as_ref().map(|(at, it)| tuple(&[at, &it.game, &it.better]))),
        // Only a backup has ids, and a pupil's name stays on the device.
        ("name", &unless(name.as_str(), "").filter(|_| id.is_none())),
    ])
}

pub(super) fn read(task: &Task, record: &mut Record) -> JsonResult<Attempt> {
    let mut attempt = Attempt {
        result: TaskResult {
            misses: record.optional("misses", Value::plain)?.unwrap_or(0),
            had_hint: record.optional("hint", Value::plain)?.unwrap_or(false),
            is_solved: record.optional("solved", Value::plain)?.unwrap_or(false),
        },
        bookmark: Bookmark {
            touched: record.optional("touched", Value::plain)?.unwrap_or(0),
            line: record.word_or("line", String::new())?,
            tried: record.word_or("tried", String::new())?,
        },
        ..Attempt::new(task.clone())
    };
    match *task {
        Task::Puzzle(puzzle) if let Some(first_try) = record.take("first-try") => {
            let [at, is_solved] = first_try.tuple()?;
            let (at, is_solved) = (at.plain()?, is_solved.plain()?);
            attempt.first_try = Some(FirstTry { at, puzzle, is_solved });
        }
        Task::Mistake(id) if let Some(stored) = record.take("mistake") => {
            let mistake = Some(read_mistake(stored)?).filter(|(_, it)| it.id() == id);
            attempt.mistake = Some(mistake.ok_or(stored.error())?);
        }
        Task::Pupil(..) => attempt.name = clean_name(&record.word_or("name", String::new())?),
        _ => {}
    }
    Ok(attempt)
}

/// Reads a mistake and the time of its review. One that makes no exercise is damaged.
pub(in crate::storage) fn read_mistake(stored: Value) -> JsonResult<(Timestamp, OwnMistake)> {
    let [at, game, better] = stored.tuple()?;
    let mistake = OwnMistake { game: game.parse_string()?, better: better.parse_string()? };
    mistake.exercise().ok_or(stored.error())?;
    Ok((at.plain()?, mistake))
}
