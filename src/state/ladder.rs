//! Climbing the Ladder, and offering it.

use super::{Event, State};
use crate::game::{Level, Rung};
use crate::library::{GameResult, LadderRecord, Offer, OpponentKind, Setup, Standing};
use crate::rules::Variant;

const WINS_BEFORE_OFFER: usize = 3;

impl State {
    /// The player's place on the Ladder of the game in play.
    pub(crate) fn ladder(&self) -> LadderRecord {
        self.library.progress().ladder(self.game().variant())
    }

    /// The choices for a new game. Its rung is the player's own, unless one was left unfinished.
    pub(super) fn next_setup(&self, variant: Variant) -> Setup {
        let record = self.record();
        if variant == record.game.variant()
            && record.standing != Standing::Finished
            && record.scoring.result().is_none()
        {
            return record.setup();
        }
        self.at_own_rung(record.setup(), variant)
    }

    /// A rung that has just been picked is remembered. Otherwise the Ladder starts where it was left.
    pub(super) fn settle_rung(&mut self, setup: Setup) -> Setup {
        let before = self.record().setup();
        if !setup.is_on_ladder() || !before.is_on_ladder() {
            return self.at_own_rung(setup, self.game().variant());
        }
        if setup.rung != before.rung {
            self.set_rung(setup.rung);
        }
        setup
    }

    /// What follows from a game against the computer that has just ended.
    pub(super) fn note_ending(&mut self) {
        let (record, progress) = (self.record(), self.library.progress());
        let counts = record.game.is_over()
            && record.scoring.counts()
            && record.setup().opponent == OpponentKind::Computer;
        let Some(scored) = record.scoring.result().filter(|_| counts) else { return };
        if record.setup().is_on_ladder() {
            let climb = self.ladder().after(record.setup().rung, scored.result);
            self.library.edit_progress().set_ladder(climb);
        } else if scored.result == GameResult::Win
            && progress.is_due(Offer::Ladder)
            && progress.ladders.is_empty()
            && self.library.winning_run(scored.pairing) >= WINS_BEFORE_OFFER
        {
            self.offer(Offer::Ladder);
        }
    }

    /// Starts a little above the level that has just been beaten.
    pub(super) fn try_ladder(&mut self) {
        let setup = self.record().setup();
        let rung = match setup.level {
            Level::Random => Rung::LOWEST,
            Level::Easy => Rung::LOWEST.moved(1),
            Level::Medium => Rung::LOWEST.moved(4),
            Level::Expert | Level::Ladder => Rung::HIGHEST,
        };
        self.set_rung(rung);
        self.start_game(Setup { level: Level::Ladder, rung, ..setup }, Event::LevelChosen);
    }

    pub(super) fn offer(&mut self, offer: Offer) {
        self.library.edit_progress().offered.push(offer);
        self.mode.offer = Some(offer);
    }

    fn set_rung(&mut self, rung: Rung) {
        let climb = LadderRecord { rung, ..self.ladder() };
        self.library.edit_progress().set_ladder(climb);
    }

    fn at_own_rung(&self, setup: Setup, variant: Variant) -> Setup {
        let own = self.library.progress().ladder(variant).rung;
        Setup { rung: if setup.level == Level::Ladder { own } else { Rung::LOWEST }, ..setup }
    }
}
