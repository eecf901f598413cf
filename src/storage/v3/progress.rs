use noughts::Variant;

use super::VERSION;
use crate::learn::OwnMistake;
use crate::library::{Attempt, Bookmark, FirstTry, LadderRecord, Learning, Progress, Timestamp};
use crate::storage::json::{JsonResult, JsonText, Value, object, spelling, tuple};
use crate::storage::v2;

pub(in crate::storage) fn write(Progress { ladders, offered, learning }: &Progress) -> JsonText {
    let ladder = |&(variant, it): &(Variant, _)| tuple(&[&spelling(variant), &write_ladder(it)]);
    let first_try = |it: &FirstTry| tuple(&[&it.at, &it.puzzle, &it.is_solved]);
    let mistake = |(at, it): &(Timestamp, OwnMistake)| tuple(&[at, &it.game, &it.better]);
    object(&[
        ("version", &VERSION),
        ("ladders", &Vec::from_iter(ladders.iter().map(ladder))),
        ("offered", &Vec::from_iter(offered.iter().copied().map(spelling))),
        ("lessons", &learning.lessons),
        ("efforts", &Vec::from_iter(learning.attempts.iter().map(write_attempt))),
        ("firstTries", &Vec::from_iter(learning.first_tries.iter().map(first_try))),
        ("mistakes", &Vec::from_iter(learning.mistakes.iter().map(mistake))),
    ])
}

pub(super) fn read(record: Value) -> JsonResult<Progress> {
    let ladder = |ladder: Value| {
        let [variant, ladder] = ladder.tuple()?;
        Ok((variant.parse_string()?, read_ladder(ladder)?))
    };
    Ok(Progress {
        ladders: record.get("ladders")?.each(ladder)?,
        offered: record.get("offered")?.each(Value::parse_string)?,
        // Learn's part may also be as version 2 has it.
        learning: match record.get("efforts") {
            Ok(attempts) => read_learning(record, attempts)?,
            Err(_) => v2::progress::read_learning(record)?,
        },
    })
}

fn write_attempt(Attempt { task, result, bookmark }: &Attempt) -> JsonText {
    tuple(&[
        &task.to_string(),
        &result.misses,
        &result.had_hint,
        &result.is_solved,
        &bookmark.touched,
        &bookmark.line,
        &bookmark.tried,
    ])
}

fn read_learning(record: Value, attempts: Value) -> JsonResult<Learning> {
    let mut learning = Learning::default();
    for lesson in record.get("lessons")?.items()? {
        learning.mark_lesson_done(lesson.text()?);
    }
    for attempt in attempts.items()? {
        let [task, misses, had_hint, is_solved, touched, line, tried] = attempt.tuple()?;
        learning.merge_attempt(Attempt {
            task: task.parse_string()?,
            result: v2::progress::read_task_result([misses, had_hint, is_solved])?,
            bookmark: Bookmark {
                touched: touched.plain()?,
                line: line.text()?,
                tried: tried.text()?,
            },
        });
    }
    for first_try in record.get("firstTries")?.items()? {
        let [at, puzzle, is_solved] = first_try.tuple()?;
        let (at, puzzle, is_solved) = (at.plain()?, puzzle.plain()?, is_solved.plain()?);
        learning.first_tries.push(FirstTry { at, puzzle, is_solved });
    }
    for mistake in record.get("mistakes")?.items()? {
        let [at, game, better] = mistake.tuple()?;
        let mistake = OwnMistake { game: game.text()?, better: better.text()? };
        learning.mistakes.push((at.plain()?, mistake));
    }
    Ok(learning)
}

pub(super) fn write_ladder(LadderRecord { games, rung, best }: LadderRecord) -> JsonText {
    let best = best.map(|best| best.to_string());
    object(&[("games", &games), ("rung", &rung.to_string()), ("best", &best)])
}

pub(super) fn read_ladder(ladder: Value) -> JsonResult<LadderRecord> {
    Ok(LadderRecord {
        games: ladder.get("games")?.plain()?,
        rung: ladder.get("rung")?.parse_string()?,
        best: ladder.get("best")?.or_null(Value::parse_string)?,
    })
}
