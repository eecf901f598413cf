//! How far the player has come.

use strum::{EnumString, IntoStaticStr};

use super::GameResult;
use crate::game::Rung;
use crate::learn::{Lesson, PuzzleNumber, Skill};
use crate::rules::Variant;

/// A suggestion that is made only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Offer {
    Ladder,
    UltimateLesson,
}

/// A place on one game's Ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LadderRecord {
    pub(crate) variant: Variant,
    /// The one to play next.
    pub(crate) rung: Rung,
    /// The highest that has been beaten.
    pub(crate) best: Option<Rung>,
}

impl LadderRecord {
    /// It counts from the rung that was played, so a game that ends twice moves the player once.
    pub(crate) fn after(self, played: Rung, result: GameResult) -> Self {
        match result {
            GameResult::Win => {
                Self { rung: played.moved(1), best: self.best.max(Some(played)), ..self }
            }
            GameResult::Draw => Self { rung: played, ..self },
            GameResult::Loss => Self { rung: played.moved(-1), ..self },
        }
    }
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
        self.begun(variant).unwrap_or(LadderRecord { variant, rung: Rung::LOWEST, best: None })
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

    /// Whatever either has achieved stays. A rung that has been reached here stands.
    pub(super) fn merge(&mut self, other: Self) {
        for theirs in other.ladders {
            let ours = self.begun(theirs.variant).unwrap_or(theirs);
            self.set_ladder(LadderRecord { best: ours.best.max(theirs.best), ..ours });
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

    fn begun(&self, variant: Variant) -> Option<LadderRecord> {
        self.ladders.iter().copied().find(|ladder| ladder.variant == variant)
    }
}

fn add_missing<T: PartialEq>(ours: &mut Vec<T>, mut theirs: Vec<T>) {
    theirs.retain(|item| !ours.contains(item));
    ours.append(&mut theirs);
}
