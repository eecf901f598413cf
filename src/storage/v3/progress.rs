use super::VERSION;
use crate::library::{LadderRecord, Progress, PuzzleRecord};
use crate::storage::json::{Read, Value, Written, object, tuple, word};
use crate::storage::v2;

pub(in crate::storage) fn write(progress: &Progress) -> Written {
    let ladder = |it: &LadderRecord| {
        object(&[
            ("game", &word(it.variant)),
            ("rung", &it.rung.to_string()),
            ("best", &it.best.map(|best| best.to_string())),
            ("games", &it.games),
        ])
    };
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
        Ok(LadderRecord {
            variant: ladder.get("game")?.word()?,
            rung: ladder.get("rung")?.word()?,
            best: ladder.get("best")?.or_null(Value::word)?,
            games: ladder.get("games")?.plain()?,
        })
    })
}
