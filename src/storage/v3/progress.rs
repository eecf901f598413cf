use super::VERSION;
use crate::library::{LadderRecord, Progress, PuzzleRecord};
use crate::rules::Variant;
use crate::storage::json::{Read, Value, Written, object, tuple, word};
use crate::storage::v2;

pub(in crate::storage) fn write(progress: &Progress) -> Written {
    let ladder = |&(variant, it): &(Variant, _)| tuple(&[&word(variant), &write_ladder(it)]);
    let puzzle = |it: &PuzzleRecord| tuple(&[&it.puzzle, &it.misses, &it.had_hint, &it.is_solved]);
    object(&[
        ("version", &VERSION),
        ("ladders", &Vec::from_iter(progress.ladders.iter().map(ladder))),
        ("offered", &Vec::from_iter(progress.offered.iter().copied().map(word))),
        ("lessons", &Vec::from_iter(progress.lessons.iter().copied().map(word))),
        ("puzzles", &Vec::from_iter(progress.puzzles.iter().map(puzzle))),
        ("skill", &progress.skill.0),
    ])
}

pub(super) fn read(record: Value) -> Read<Progress> {
    v2::progress::read_with(record, |ladder| {
        let [variant, ladder] = ladder.tuple()?;
        Ok((variant.word()?, read_ladder(ladder)?))
    })
}

pub(super) fn write_ladder(LadderRecord { games, rung, best }: LadderRecord) -> Written {
    let best = best.map(|best| best.to_string());
    object(&[("games", &games), ("rung", &rung.to_string()), ("best", &best)])
}

pub(super) fn read_ladder(ladder: Value) -> Read<LadderRecord> {
    Ok(LadderRecord {
        games: ladder.get("games")?.plain()?,
        rung: ladder.get("rung")?.word()?,
        best: ladder.get("best")?.or_null(Value::word)?,
    })
}
