use serde::{Deserialize, Serialize};

use super::{Printed, VERSION, Word};
use crate::game::Rung;
use crate::learn::{Lesson, PuzzleNumber, Skill};
use crate::library::{LadderRecord, Offer, Progress, PuzzleRecord};
use crate::rules::Variant;

/// A game, the rung to play next, and the highest that has been beaten.
type StoredLadder = (Word<Variant>, Printed<Rung>, Option<Printed<Rung>>);

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct StoredProgress {
    version: u64,
    ladders: Vec<StoredLadder>,
    offered: Vec<Word<Offer>>,
    lessons: Vec<Word<Lesson>>,
    /// A puzzle, its misses, whether it has had a hint, and whether it is solved.
    puzzles: Vec<(PuzzleNumber, u8, bool, bool)>,
    skill: u8,
}

impl From<&Progress> for StoredProgress {
    fn from(progress: &Progress) -> Self {
        let ladder = |ladder: &LadderRecord| {
            (Word(ladder.variant), Printed(ladder.rung), ladder.best.map(Printed))
        };
        Self {
            version: VERSION,
            ladders: progress.ladders.iter().map(ladder).collect(),
            offered: progress.offered.iter().copied().map(Word).collect(),
            lessons: progress.lessons.iter().copied().map(Word).collect(),
            puzzles: progress
                .puzzles
                .iter()
                .map(|it| (it.puzzle, it.misses, it.had_hint, it.is_solved))
                .collect(),
            skill: progress.skill.0,
        }
    }
}

impl From<StoredProgress> for Progress {
    fn from(stored: StoredProgress) -> Self {
        let record = |(puzzle, misses, had_hint, is_solved)| PuzzleRecord {
            puzzle,
            misses,
            had_hint,
            is_solved,
        };
        let ladders = stored.ladders.into_iter().map(|(Word(variant), Printed(rung), best)| {
            LadderRecord { variant, rung, best: best.map(|Printed(best)| best) }
        });
        Self {
            ladders: ladders.collect(),
            offered: stored.offered.into_iter().map(|Word(offer)| offer).collect(),
            lessons: stored.lessons.into_iter().map(|Word(lesson)| lesson).collect(),
            puzzles: stored.puzzles.into_iter().map(record).collect(),
            skill: Skill(stored.skill),
        }
    }
}
