//! The player's rung in each game. It is theirs alone: a game can move it by one step, once.

use super::{Against, GameRecord, GameResult, Library};
use crate::game::{Level, Rung};
use crate::rules::Variant;

/// A place on one game's Ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LadderRecord {
    pub(crate) variant: Variant,
    /// The one to play next.
    pub(crate) rung: Rung,
    /// The highest that has been beaten.
    pub(crate) best: Option<Rung>,
    /// How many games, and picks by hand, have led here. Saves before version 3 have none.
    pub(crate) games: u32,
}

/// What one game can do, or has done, to the player's rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Climb {
    /// It came in a link, and so is no part of this player's Ladder.
    Linked,
    /// Its ending will count, if the player then stands on its rung.
    Open,
    Made(LadderStep),
}

/// Enough to take a step back, and to tell whether it is still the latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LadderStep {
    /// [`LadderRecord::games`] and the rung, after it.
    pub(crate) games: u32,
    pub(crate) to: Rung,
    pub(crate) best_before: Option<Rung>,
}

/// Why a scored game against the Ladder leaves the player's rung alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OffLadder {
    Linked,
    OtherRung(Rung),
    /// The player has played or picked since it did.
    HasCounted,
}

impl LadderRecord {
    pub(crate) fn new(variant: Variant) -> Self {
        Self { variant, rung: Rung::LOWEST, best: None, games: 0 }
    }

    /// The rung with more games behind it, or else the higher.
    pub(super) fn merged(self, other: Self) -> Self {
        let (games, rung) = (self.games, self.rung).max((other.games, other.rung));
        Self { rung, games, best: self.best.max(other.best), ..self }
    }

    pub(crate) fn after(self, result: GameResult) -> Self {
        let beaten = (result == GameResult::Win).then_some(self.rung);
        let (rung, games) = (rung_after(self.rung, result), self.games.saturating_add(1));
        Self { rung, games, best: self.best.max(beaten), ..self }
    }

    fn before(self, step: LadderStep, played: Rung) -> Self {
        // A higher best is another device's, and stays.
        let best = if self.best == Some(played) { step.best_before } else { self.best };
        Self { rung: played, games: self.games.saturating_sub(1), best, ..self }
    }

    fn ends_with(self, step: LadderStep) -> bool {
        (self.games, self.rung) == (step.games, step.to)
    }
}

impl Climb {
    /// For a result that moved the rung in a save which did not count games.
    pub(crate) fn migrated(played: Rung, result: GameResult) -> Self {
        Self::Made(LadderStep {
            games: 0,
            to: rung_after(played, result),
            best_before: Some(played),
        })
    }
}

fn rung_after(played: Rung, result: GameResult) -> Rung {
    match result {
        GameResult::Win => played.moved(1),
        GameResult::Draw => played,
        GameResult::Loss => played.moved(-1),
    }
}

impl GameRecord {
    /// The rung that it is played against, if that is the Ladder's.
    pub(crate) fn ladder_rung(&self) -> Option<Rung> {
        let rival = self.rival();
        (rival.against == Against::Computer(Level::Ladder)).then_some(rival.rung)
    }
}

impl Library {
    /// The player's place on the Ladder of the game in play.
    pub(crate) fn ladder(&self) -> LadderRecord {
        self.progress.ladder(self.current.game.variant())
    }

    pub(crate) fn pick_rung(&mut self, rung: Rung) {
        let ladder = self.ladder();
        let games = ladder.games.saturating_add(1);
        self.edit_progress().set_ladder(LadderRecord { rung, games, ..ladder });
    }

    /// Whether the game in play is the one that has brought the player to their rung.
    pub(crate) fn has_just_climbed(&self) -> bool {
        matches!(self.current.climb, Climb::Made(step) if self.ladder().ends_with(step))
    }

    /// `None` if the game in play counts on the Ladder, and also if it is not scored at all.
    pub(crate) fn off_ladder(&self) -> Option<OffLadder> {
        let played = self.current.ladder_rung().filter(|_| self.current.scoring.counts())?;
        match self.current.climb {
            Climb::Linked => Some(OffLadder::Linked),
            Climb::Open => (played != self.ladder().rung).then_some(OffLadder::OtherRung(played)),
            Climb::Made(_) => (!self.has_just_climbed()).then_some(OffLadder::HasCounted),
        }
    }

    /// For when the rung has changed under a game in which no person has moved.
    pub(super) fn move_empty_game_to_own_rung(&mut self) {
        if !self.current.has_begun() && matches!(self.off_ladder(), Some(OffLadder::OtherRung(_))) {
            self.edit_current().players.rung = self.ladder().rung;
        }
    }

    /// The game in play has reached an ending, or lost one.
    pub(super) fn follow_ending(&mut self) {
        let Some(played) = self.current.ladder_rung() else { return };
        let (mut ladder, mut climb) = (self.ladder(), self.current.climb);
        if let Climb::Made(step) = climb
            && ladder.ends_with(step)
        {
            (ladder, climb) = (ladder.before(step, played), Climb::Open);
        }
        if let Some(ending) = self.current.ending()
            && self.current.scoring.counts()
            && (climb, played) == (Climb::Open, ladder.rung)
        {
            let best_before = ladder.best;
            ladder = ladder.after(ending.result);
            climb = Climb::Made(LadderStep { games: ladder.games, to: ladder.rung, best_before });
        }
        if climb != self.current.climb {
            self.edit_current().climb = climb;
            self.edit_progress().set_ladder(ladder);
        }
    }
}
