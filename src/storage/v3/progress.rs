use super::VERSION;
use crate::library::{LadderRecord, Progress, PuzzleRecord};
use crate::storage::json::{Read, Value, Written, object, tuple, word};
use crate::storage::v2;

pub(in crate::storage) fn write(progress: &Progress) -> Written {
    let ladder = |it: &LadderRecord| {
        tuple(&[&word(it.variant), &it.rung.to_string(), &it.best.map(|best| best.to_string())])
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

pub(in crate::storage) fn read(record: Value) -> Read<Progress> {
    v2::progress::read(record)
}
