//! Offering the Ladder.

use noughts::{Level, Rung, Variant};

use super::{Event, Play};
use crate::library::{Library, Offer, OpponentKind, ScoreOpponent, SettingChange, Setup, ladder};
use crate::state::context::Context;

const WINS_BEFORE_OFFER: usize = 3;

impl Play {
    /// At a game's end, offers the Ladder after a run of wins against a fixed level, or else
    /// suggests a backup, unless the ending needs the room for its own explanation.
    pub(super) fn consider_offers(&mut self, cx: &mut Context) {
        let (library, record) = (&*cx.library, cx.library.current());
        if !record.game.is_over() {
            return;
        }
        if let Some(scored) = record.result()
            && matches!(scored.score_key.against, ScoreOpponent::Computer(level) if level != Level::Ladder)
            && library.settings().is_due(Offer::Ladder)
            && !ladder::has_been_tried(library)
            && library.winning_run(scored.score_key) >= WINS_BEFORE_OFFER
        {
            self.make_offer(Offer::Ladder, cx.library);
        } else if !record.is_friends_next() && record.scoring.counts() {
            cx.suggest_backup();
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
            cx.library.current().game.variant(),
            match choices.level {
                Level::Random => Rung::LOWEST,
                Level::Easy => Rung::LOWEST.moved(1),
                Level::Medium => Rung::LOWEST.moved(4),
                Level::Expert | Level::Ladder => Rung::HIGHEST,
            },
        );
        self.start_game(Setup { level: Level::Ladder, ..choices }, Event::LevelChosen, cx);
    }

    /// Puts the game in play aside for one on the Ladder.
    pub(super) fn climb_after_course(&mut self, variant: Variant, cx: &mut Context) {
        let rung = ladder::rung_after_course(cx.library, variant);
        if rung != ladder::record_for(cx.library, variant).rung {
            ladder::pick_rung(cx.library, variant, rung);
        }
        let (opponent, level) = (OpponentKind::Computer, Level::Ladder);
        self.open_empty_board(variant, Setup { opponent, level, ..cx.library.choices() }, cx);
    }

    pub(super) fn make_offer(&mut self, offer: Offer, library: &mut Library) {
        library.change_setting(SettingChange::Offered(offer));
        self.offer = Some(offer);
    }
}
