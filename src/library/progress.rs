//! How far the player has come.

use std::cmp;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::LadderRecord;
use crate::learn::{Lesson, PuzzleNumber, Skill};
use crate::rules::Variant;

/// A suggestion that is made only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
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
    /// Each without the steps of the games that are kept, which `Library::ladder_of` adds.
    pub(crate) ladders: Vec<(Variant, LadderRecord)>,
    pub(crate) offered: Vec<Offer>,
    pub(crate) lessons: Vec<Lesson>,
    pub(crate) puzzles: Vec<PuzzleRecord>,
    pub(crate) skill: Skill,
}

impl Progress {
    pub(super) fn ladder(&self, variant: Variant) -> LadderRecord {
        self.ladders.iter().find(|it| it.0 == variant).map_or(LadderRecord::START, |it| it.1)
    }

    pub(super) fn note_ladder(&mut self, variant: Variant, ladder: LadderRecord) {
        match self.ladders.iter_mut().find(|it| it.0 == variant) {
            Some((_, held)) => *held = held.merged(ladder),
            None => self
                .ladders
                .insert(self.ladders.partition_point(|it| it.0 < variant), (variant, ladder)),
        }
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
            self.set_puzzle(record);
        }
    }

    /// Whether it is new, and so may be made now.
    pub(crate) fn is_due(&self, offer: Offer) -> bool {
        !self.offered.contains(&offer)
    }

    /// Whatever either has achieved stays.
    pub(super) fn merge(&mut self, other: Self) {
        for (variant, ladder) in other.ladders {
            self.note_ladder(variant, ladder);
        }
        self.offered = union(&self.offered, &other.offered);
        self.lessons = union(&self.lessons, &other.lessons);
        for theirs in other.puzzles {
            self.set_puzzle(self.puzzle(theirs.puzzle).map_or(theirs, |ours| ours.merged(theirs)));
        }
        self.skill = self.skill.max(other.skill);
    }

    fn set_puzzle(&mut self, record: PuzzleRecord) {
        self.puzzles.retain(|other| other.puzzle != record.puzzle);
        let index = self.puzzles.partition_point(|other| other.puzzle < record.puzzle);
        self.puzzles.insert(index, record);
    }
}

impl PuzzleRecord {
    /// The cleaner solution, or else every miss and hint that either knows of.
    fn merged(self, other: Self) -> Self {
        if self.is_solved || other.is_solved {
            cmp::min_by_key(self, other, |it| (!it.is_solved, it.misses, it.had_hint))
        } else {
            let (misses, had_hint) =
                (self.misses.max(other.misses), self.had_hint || other.had_hint);
            Self { misses, had_hint, ..self }
        }
    }
}

fn union<T: VariantArray + Copy + PartialEq>(ours: &[T], theirs: &[T]) -> Vec<T> {
    T::VARIANTS.iter().copied().filter(|it| ours.contains(it) || theirs.contains(it)).collect()
}
