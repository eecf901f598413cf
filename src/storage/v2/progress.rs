use serde::{Deserialize, Serialize};

use super::{Printed, VERSION, Word};
use crate::game::Rung;
use crate::learn::{Lesson, PuzzleNumber, Skill};
use crate::library::{Climb, Offer, Progress, Solution};
use crate::rules::Variant;

/// A game, the rung to play next, and the highest that has been beaten.
type StoredClimb = (Word<Variant>, Printed<Rung>, Option<Printed<Rung>>);

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct StoredProgress {
    version: u64,
    ladders: Vec<StoredClimb>,
    offered: Vec<Word<Offer>>,
    lessons: Vec<Word<Lesson>>,
    /// A puzzle, the misses before it was solved, and whether there was a hint.
    puzzles: Vec<(PuzzleNumber, u8, bool)>,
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
                .solutions
                .iter()
                .map(|it| (it.puzzle, it.misses, it.had_hint))
                .collect(),
            skill: progress.skill.0,
        }
    }
}

impl From<StoredProgress> for Progress {
    fn from(stored: StoredProgress) -> Self {
        let solution = |(puzzle, misses, had_hint)| Solution { puzzle, misses, had_hint };
        let climbs = stored.ladders.into_iter().map(|(Word(variant), Printed(rung), best)| Climb {
            variant,
            rung,
            best: best.map(|Printed(best)| best),
        });
        Self {
            climbs: climbs.collect(),
            offered: stored.offered.into_iter().map(|Word(offer)| offer).collect(),
            lessons: stored.lessons.into_iter().map(|Word(lesson)| lesson).collect(),
            solutions: stored.puzzles.into_iter().map(solution).collect(),
            skill: Skill(stored.skill),
        }
    }
}
