//! Starting a game, and switching to another.

use super::ladder::{next_setup, settle_rung};
use super::{Event, Play};
use crate::game::Game;
use crate::learn::Lesson;
use crate::library::{
    FriendStatus, GameId, GameRecord, Offer, OpponentKind, Setup, Standing, Starter,
};
use crate::notation::Link;
use crate::rules::{Mark, Square, Variant};
use crate::state::context::Context;
use crate::state::{General, Refusal, Route, Way};

/// Whether it is still open who goes first. A friend who knows of the game has a say in that.
pub(crate) fn can_choose_sides(record: &GameRecord) -> bool {
    let is_rematch = || record.series_tally().is_some_and(|tally| tally.games() > 0);
    record.undo_target().is_none() && !record.is_known_to_friend() && !is_rematch()
}

/// Who starts after Play again, if that swaps the start.
pub(crate) fn next_starter(record: &GameRecord) -> Option<Mark> {
    (record.setup().opponent == OpponentKind::Person).then(|| record.game.first().other())
}

impl Play {
    pub(super) fn start_game(&mut self, setup: Setup, event: Event, cx: &mut Context) {
        let (library, coin) = cx.library_and_coin();
        library.start_game(setup, coin);
        self.leave_position(event, cx);
    }

    pub(super) fn take_up(&mut self, id: GameId, cx: &mut Context) {
        cx.library.take_up(id);
        self.leave_position(Event::Resumed, cx);
    }

    pub(super) fn new_game(&mut self, cx: &mut Context) {
        let setup = next_setup(cx.library, cx.library.current().game.variant());
        self.start_game(setup, Event::NewGame, cx);
    }

    /// Between two people the start changes sides.
    pub(super) fn play_again(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let record = cx.library.current();
        match (record.friend().cloned(), next_starter(record)) {
            // The friend's game would never end.
            (Some(_), _) if record.friend_status() != Some(FriendStatus::Over) => {
                return Err(Refusal::EndingUnsent);
            }
            (Some(friend), _) => self.rematch(friend, cx),
            (None, Some(mark)) => {
                let setup = next_setup(cx.library, record.game.variant());
                self.start_game(Setup { starter: mark.into(), ..setup }, Event::StartSwapped, cx);
            }
            (None, None) => self.new_game(cx),
        }
        Ok(())
    }

    /// A new opponent or level takes over a game in progress. Any other change starts afresh.
    pub(super) fn change_setup(&mut self, setup: Setup, cx: &mut Context) {
        let before = cx.library.current().setup();
        if setup == before {
            return;
        }
        let setup = settle_rung(cx.library, setup);
        let record = cx.library.current();
        let keeps_sides = (setup.starter, setup.person) == (before.starter, before.person);
        let is_under_way = record.standing != Standing::Finished && record.undo_target().is_some();
        let stays_listed = GameRecord { players: setup.local(), ..record.clone() }.has_begun();
        let is_local = ![setup.opponent, before.opponent].contains(&OpponentKind::Friend);
        if keeps_sides && is_under_way && stays_listed && is_local {
            cx.library.edit_current().hand_over(setup);
            self.leave_position(Event::OpponentChanged, cx);
        } else if keeps_sides && setup.opponent == OpponentKind::Computer {
            self.start_game(setup, Event::LevelChosen, cx);
        } else {
            self.start_game(setup, Event::NewGame, cx);
        }
    }

    /// Resumes a game that was put aside, but only a friend's if Friend is chosen, and only then.
    pub(super) fn choose_variant(&mut self, variant: Variant, cx: &mut Context) {
        if self.panel.is_some() {
            cx.go(Way::Out, Route::PLAY);
        }
        let record = cx.library.current();
        if variant == record.game.variant() {
            return;
        }
        let is_wanted = |other: &GameRecord| {
            other.game.variant() == variant && other.friend().is_some() == record.friend().is_some()
        };
        if let Some(id) = cx.library.last_put_aside(is_wanted) {
            self.take_up(id, cx);
        } else {
            let (library, coin) = cx.library_and_coin();
            let setup = next_setup(library, variant);
            let record =
                library.first_record(Game::new(variant, setup.starter.pick(coin)), setup, coin);
            library.bring_in(record);
            self.leave_position(Event::NewGame, cx);
        }

        let progress = cx.library.progress();
        let is_due =
            progress.is_due(Offer::UltimateLesson) && !progress.lessons.contains(&Lesson::Sending);
        self.offer = None;
        if variant == Variant::Ultimate && is_due && can_choose_sides(cx.library.current()) {
            self.make_offer(Offer::UltimateLesson, cx.library);
        }
    }

    /// Goes on in a copy of the link's position, against the link's opponent.
    pub(super) fn practise(&mut self, link: Link, first_move: Option<Square>, cx: &mut Context) {
        let chosen = cx.library.current().setup();
        let mut setup = chosen.for_link(&link);
        if chosen.starter == Starter::Random {
            setup.starter = Starter::Random;
        }
        // Back, and then Try again once more, finds the copy still waiting.
        let in_play = cx.library.current();
        let is_waiting = in_play.is_practice()
            && in_play.game.moves() == link.game.played()
            && in_play.game.position() == link.game.position()
            && in_play.setup() == setup;
        if !is_waiting {
            cx.library.practise(link.game, setup);
        }
        match first_move.map(|square| self.make_move(square, Event::MovedInCopy, cx)) {
            None => self.leave_position(Event::Practising, cx),
            Some(Ok(())) => {}
            Some(Err(refusal)) => cx.announce(General::Refused(refusal)),
        }
    }
}
