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
pub(crate) struct Climb {
    pub(crate) variant: Variant,
    /// The one to play next.
    pub(crate) rung: Rung,
    /// The highest that has been beaten.
    pub(crate) best: Option<Rung>,
}

impl Climb {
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
pub(crate) struct Effort {
    pub(crate) puzzle: PuzzleNumber,
    pub(crate) misses: u8,
    pub(crate) had_hint: bool,
    pub(crate) is_solved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) climbs: Vec<Climb>,
    pub(crate) offered: Vec<Offer>,
    pub(crate) lessons: Vec<Lesson>,
    pub(crate) efforts: Vec<Effort>,
    pub(crate) skill: Skill,
}

impl Progress {
    pub(crate) fn climb(&self, variant: Variant) -> Climb {
        self.begun(variant).unwrap_or(Climb { variant, rung: Rung::LOWEST, best: None })
    }

    pub(crate) fn set_climb(&mut self, climb: Climb) {
        self.climbs.retain(|other| other.variant != climb.variant);
        self.climbs.push(climb);
    }

    pub(crate) fn effort(&self, puzzle: PuzzleNumber) -> Option<Effort> {
        self.efforts.iter().copied().find(|effort| effort.puzzle == puzzle)
    }

    pub(crate) fn solution(&self, puzzle: PuzzleNumber) -> Option<Effort> {
        self.effort(puzzle).filter(|effort| effort.is_solved)
    }

    /// Nothing changes how a puzzle was first solved.
    pub(crate) fn note_effort(&mut self, effort: Effort) {
        if self.solution(effort.puzzle).is_none() {
            self.efforts.retain(|other| other.puzzle != effort.puzzle);
            self.efforts.push(effort);
        }
    }

    /// Whether it is new, and so may be made now.
    pub(crate) fn is_due(&self, offer: Offer) -> bool {
        !self.offered.contains(&offer)
    }

    /// Whatever either has achieved stays. A rung that has been reached here stands.
    pub(super) fn merge(&mut self, other: Self) {
        for theirs in other.climbs {
            let ours = self.begun(theirs.variant).unwrap_or(theirs);
            self.set_climb(Climb { best: ours.best.max(theirs.best), ..ours });
        }
        add_missing(&mut self.offered, other.offered);
        add_missing(&mut self.lessons, other.lessons);
        for effort in other.efforts {
            if effort.is_solved || self.effort(effort.puzzle).is_none() {
                self.note_effort(effort);
            }
        }
        self.skill = self.skill.max(other.skill);
    }

    fn begun(&self, variant: Variant) -> Option<Climb> {
        self.climbs.iter().copied().find(|climb| climb.variant == variant)
    }
}

fn add_missing<T: PartialEq>(ours: &mut Vec<T>, mut theirs: Vec<T>) {
    theirs.retain(|item| !ours.contains(item));
    ours.append(&mut theirs);
}
