//! Offering the Ladder.

use noughts::{Level, Rung};

use super::{Event, Play};
use crate::library::{Library, Offer, ScoreOpponent, Setup, ladder};
use crate::state::context::Context;

const WINS_BEFORE_OFFER: usize = 3;

impl Play {
    /// Offers the Ladder if the last move has completed a run of wins against a fixed level.
    pub(super) fn consider_ladder(&mut self, library: &mut Library) {
        let (record, progress) = (library.current(), library.progress());
        let Some(scored) = record.result().filter(|_| record.game.is_over()) else { return };
        if matches!(scored.score_key.against, ScoreOpponent::Computer(level) if level != Level::Ladder)
            && progress.is_due(Offer::Ladder)
            && !ladder::has_been_tried(library)
            && library.winning_run(scored.score_key) >= WINS_BEFORE_OFFER
        {
            self.make_offer(Offer::Ladder, library);
        }
    }

    /// Starts a Ladder game a little above the level that has just been beaten.
    pub(super) fn try_ladder(&mut self, cx: &mut Context) {
        if self.offer != Some(Offer::Ladder) {
            return;
        }
        let choices = cx.library.choices();
        ladder::pick_rung(
            cx.library,
            match choices.level {
                Level::Random => Rung::LOWEST,
                Level::Easy => Rung::LOWEST.moved(1),
                Level::Medium => Rung::LOWEST.moved(4),
                Level::Expert | Level::Ladder => Rung::HIGHEST,
            },
        );
        self.start_game(Setup { level: Level::Ladder, ..choices }, Event::LevelChosen, cx);
    }

    pub(super) fn make_offer(&mut self, offer: Offer, library: &mut Library) {
        library.edit_progress().offered.push(offer);
        self.offer = Some(offer);
    }
}
