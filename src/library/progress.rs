//! How far the player has come.

use strum::{EnumString, IntoStaticStr};

use super::LadderRecord;
use crate::learn::{Lesson, PuzzleNumber, Skill};
use crate::rules::Variant;

/// A suggestion that is made only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Offer {
    Ladder,
    UltimateLesson,
}

/// How a puzzle has gone, up to when it was first solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleRecord {
    pub(crate) puzzle: PuzzleNumber,
    pub(crate) misses: u8,
    pub(crate) had_hint: bool,
    pub(crate) is_solved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) ladders: Vec<LadderRecord>,
    pub(crate) offered: Vec<Offer>,
    pub(crate) lessons: Vec<Lesson>,
    pub(crate) puzzles: Vec<PuzzleRecord>,
    pub(crate) skill: Skill,
}

impl Progress {
    pub(crate) fn ladder(&self, variant: Variant) -> LadderRecord {
        let begun = self.ladders.iter().copied().find(|ladder| ladder.variant == variant);
        begun.unwrap_or(LadderRecord::new(variant))
    }

    pub(crate) fn set_ladder(&mut self, ladder: LadderRecord) {
        self.ladders.retain(|other| other.variant != ladder.variant);
        self.ladders.push(ladder);
    }

    pub(crate) fn puzzle(&self, puzzle: PuzzleNumber) -> Option<PuzzleRecord> {
        self.puzzles.iter().copied().find(|record| record.puzzle == puzzle)
    }

    pub(crate) fn solution(&self, puzzle: PuzzleNumber) -> Option<PuzzleRecord> {
        self.puzzle(puzzle).filter(|record| record.is_solved)
    }

    /// Nothing changes how a puzzle was first solved.
    pub(crate) fn note_puzzle(&mut self, record: PuzzleRecord) {
        if self.solution(record.puzzle).is_none() {
            self.puzzles.retain(|other| other.puzzle != record.puzzle);
            self.puzzles.push(record);
        }
    }

    /// Whether it is new, and so may be made now.
    pub(crate) fn is_due(&self, offer: Offer) -> bool {
        !self.offered.contains(&offer)
    }

    /// Whatever either has achieved stays.
    pub(super) fn merge(&mut self, other: Self) {
        for theirs in other.ladders {
            self.set_ladder(self.ladder(theirs.variant).merged(theirs));
        }
        add_missing(&mut self.offered, other.offered);
        add_missing(&mut self.lessons, other.lessons);
        for record in other.puzzles {
            if record.is_solved || self.puzzle(record.puzzle).is_none() {
                self.note_puzzle(record);
            }
        }
        self.skill = self.skill.max(other.skill);
    }
}

fn add_missing<T: PartialEq>(ours: &mut Vec<T>, mut theirs: Vec<T>) {
    theirs.retain(|item| !ours.contains(item));
    ours.append(&mut theirs);
}
