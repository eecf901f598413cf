use crate::learn::Skill;
use crate::library::{LadderRecord, Progress, PuzzleRecord};
use crate::rules::Variant;
use crate::storage::json::{Read, Value};

pub(super) fn read(record: Value) -> Read<Progress> {
    read_with(record, read_ladder)
}

pub(in crate::storage) fn read_with(
    record: Value,
    read_ladder: fn(Value) -> Read<(Variant, LadderRecord)>,
) -> Read<Progress> {
    Ok(Progress {
        ladders: record.get("ladders")?.each(read_ladder)?,
        offered: record.get("offered")?.each(Value::word)?,
        lessons: record.get("lessons")?.each(Value::word)?,
        puzzles: record.get("puzzles")?.each(read_puzzle)?,
        skill: Skill(record.get("skill")?.plain()?),
    })
}

fn read_ladder(ladder: Value) -> Read<(Variant, LadderRecord)> {
    let [variant, rung, best] = ladder.tuple()?;
    let (rung, best) = (rung.word()?, best.or_null(Value::word)?);
    Ok((variant.word()?, LadderRecord { games: 0, rung, best }))
}

fn read_puzzle(puzzle: Value) -> Read<PuzzleRecord> {
    let [number, misses, had_hint, is_solved] = puzzle.tuple()?;
    Ok(PuzzleRecord {
        puzzle: number.plain()?,
        misses: misses.plain()?,
        had_hint: had_hint.plain()?,
        is_solved: is_solved.plain()?,
    })
}
