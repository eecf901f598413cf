//! Climbing the Ladder, and offering it.

use super::{Event, Play};
use crate::game::{Level, Rung};
use crate::library::{GameResult, LadderRecord, Library, Offer, OpponentKind, Setup, Standing};
use crate::rules::Variant;
use crate::state::context::Context;

const WINS_BEFORE_OFFER: usize = 3;

impl Play {
    /// What follows from a game against the computer that has just ended.
    pub(super) fn note_ending(&mut self, library: &mut Library) {
        let (record, progress) = (library.current(), library.progress());
        let setup = record.setup();
        let counts = record.game.is_over()
            && record.scoring.counts()
            && setup.opponent == OpponentKind::Computer;
        let Some(scored) = record.result().filter(|_| counts) else { return };
        if setup.is_on_ladder() {
            let ladder = library.ladder().after(setup.rung, scored.result);
            library.edit_progress().set_ladder(ladder);
        } else if scored.result == GameResult::Win
            && progress.is_due(Offer::Ladder)
            && progress.ladders.is_empty()
            && library.winning_run(scored.pairing) >= WINS_BEFORE_OFFER
        {
            self.make_offer(Offer::Ladder, library);
        }
    }

    /// Starts a little above the level that has just been beaten.
    pub(super) fn try_ladder(&mut self, cx: &mut Context) {
        if self.offer != Some(Offer::Ladder) {
            return;
        }
        let setup = cx.library.current().setup();
        let rung = match setup.level {
            Level::Random => Rung::LOWEST,
            Level::Easy => Rung::LOWEST.moved(1),
            Level::Medium => Rung::LOWEST.moved(4),
            Level::Expert | Level::Ladder => Rung::HIGHEST,
        };
        set_rung(cx.library, rung);
        self.start_game(Setup { level: Level::Ladder, rung, ..setup }, Event::LevelChosen, cx);
    }

    pub(super) fn make_offer(&mut self, offer: Offer, library: &mut Library) {
        library.edit_progress().offered.push(offer);
        self.offer = Some(offer);
    }
}

/// The choices for a new game. Its rung is the player's own, unless one was left unfinished.
pub(super) fn next_setup(library: &Library, variant: Variant) -> Setup {
    let record = library.current();
    if variant == record.game.variant()
        && record.standing != Standing::Finished
        && record.result().is_none()
    {
        return record.setup();
    }
    at_own_rung(library, record.setup(), variant)
}

/// A rung that has just been picked is remembered. Otherwise the Ladder starts where it was left.
pub(super) fn settle_rung(library: &mut Library, setup: Setup) -> Setup {
    let before = library.current().setup();
    if !setup.is_on_ladder() || !before.is_on_ladder() {
        return at_own_rung(library, setup, library.current().game.variant());
    }
    if setup.rung != before.rung {
        set_rung(library, setup.rung);
    }
    setup
}

fn set_rung(library: &mut Library, rung: Rung) {
    let ladder = LadderRecord { rung, ..library.ladder() };
    library.edit_progress().set_ladder(ladder);
}

fn at_own_rung(library: &Library, setup: Setup, variant: Variant) -> Setup {
    let own = library.progress().ladder(variant).rung;
    Setup { rung: if setup.level == Level::Ladder { own } else { Rung::LOWEST }, ..setup }
}
