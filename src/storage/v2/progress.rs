use serde::{Deserialize, Serialize};

use super::{Printed, VERSION, Word};
use crate::game::Rung;
use crate::learn::{Lesson, PuzzleNumber, Skill};
use crate::library::{Climb, Effort, Offer, Progress};
use crate::rules::Variant;

/// A game, the rung to play next, and the highest that has been beaten.
type StoredClimb = (Word<Variant>, Printed<Rung>, Option<Printed<Rung>>);

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct StoredProgress {
    version: u64,
    ladders: Vec<StoredClimb>,
    offered: Vec<Word<Offer>>,
    lessons: Vec<Word<Lesson>>,
    /// A puzzle, its misses, whether it has had a hint, and whether it is solved.
    puzzles: Vec<(PuzzleNumber, u8, bool, bool)>,
    skill: u8,
}

impl From<&Progress> for StoredProgress {
    fn from(progress: &Progress) -> Self {
        let ladder =
            |climb: &Climb| (Word(climb.variant), Printed(climb.rung), climb.best.map(Printed));
        Self {
            version: VERSION,
            ladders: progress.climbs.iter().map(ladder).collect(),
            offered: progress.offered.iter().copied().map(Word).collect(),
            lessons: progress.lessons.iter().copied().map(Word).collect(),
            puzzles: progress
                .efforts
                .iter()
                .map(|it| (it.puzzle, it.misses, it.had_hint, it.is_solved))
                .collect(),
            skill: progress.skill.0,
        }
    }
}

impl From<StoredProgress> for Progress {
    fn from(stored: StoredProgress) -> Self {
        let effort =
            |(puzzle, misses, had_hint, is_solved)| Effort { puzzle, misses, had_hint, is_solved };
        let climbs = stored.ladders.into_iter().map(|(Word(variant), Printed(rung), best)| Climb {
            variant,
            rung,
            best: best.map(|Printed(best)| best),
        });
        Self {
            climbs: climbs.collect(),
            offered: stored.offered.into_iter().map(|Word(offer)| offer).collect(),
            lessons: stored.lessons.into_iter().map(|Word(lesson)| lesson).collect(),
            efforts: stored.puzzles.into_iter().map(effort).collect(),
            skill: Skill(stored.skill),
        }
    }
}
