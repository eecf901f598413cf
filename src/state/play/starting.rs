//! Starting a game, and switching to another.

use noughts::{Game, Mark, Variant};

use super::{Event, Play, can_choose_sides};
use crate::learn::first_lesson;
use crate::library::{
    FriendStatus, GameId, GameRecord, GameStatus, Library, Offer, OpponentKind, Setup, Starter,
};
use crate::notation::Link;
use crate::state::context::Context;
use crate::state::{Navigation, Refusal, Route};

/// Who starts after Play again, if that swaps the start.
pub(crate) fn next_starter(library: &Library) -> Option<Mark> {
    let Setup { opponent, starter, .. } = library.choices();
    let swaps = opponent == OpponentKind::Person && starter != Starter::Random;
    swaps.then(|| library.current().game.first().other())
}

impl Play {
    pub(super) fn start_game(&mut self, setup: Setup, event: Event, cx: &mut Context) {
        let (library, rng) = cx.library_and_rng();
        library.start_game(setup, rng);
        self.leave_position(event, cx);
    }

    pub(super) fn resume(&mut self, id: GameId, cx: &mut Context) {
        cx.library.resume(id);
        self.leave_position(Event::Resumed, cx);
    }

    pub(super) fn new_game(&mut self, cx: &mut Context) {
        self.start_game(cx.library.choices(), Event::NewGame, cx);
    }

    /// Starts the next game. Between two people the other side begins, unless they toss for it.
    pub(super) fn play_again(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let record = cx.library.current();
        // The relay carries a game's ending with its rematch.
        let is_sent = record.friend_status() == Some(FriendStatus::Over)
            || (record.status == GameStatus::Finished && cx.tab.relay.carries(record));
        match (record.friend().cloned(), next_starter(cx.library)) {
            // The last move must be sent first, or the friend's game would never end.
            (Some(_), _) if !is_sent => return Err(Refusal::EndingUnsent),
            (Some(friend), _) => self.rematch(friend, cx),
            (None, Some(mark)) => {
                let (game, choices) =
                    (Game::new(record.game.variant(), mark), cx.library.choices());
                let (library, rng) = cx.library_and_rng();
                library.replace_game(game, choices, rng);
                self.leave_position(Event::StartSwapped, cx);
            }
            (None, None) => self.new_game(cx),
        }
        Ok(())
    }

    /// Switches game. It resumes a paused game of that kind if there is one: a friend's if Friend
    /// is chosen, and otherwise a local one.
    pub(super) fn choose_variant(&mut self, variant: Variant, cx: &mut Context) {
        if self.panel.is_some() {
            cx.go(Navigation::Back, Route::PLAY);
        }
        let record = cx.library.current();
        if variant == record.game.variant() {
            return;
        }
        let setup = self.choices_before_resuming.unwrap_or(cx.library.choices());
        let is_wanted = |other: &GameRecord| {
            other.game.variant() == variant && other.friend().is_some() == record.friend().is_some()
        };
        if let Some(id) = cx.library.last_paused(is_wanted) {
            self.resume(id, cx);
            self.choices_before_resuming = Some(setup);
        } else {
            self.open_empty_board(variant, setup, cx);
        }

        let is_due = cx.library.settings().is_due(Offer::UltimateLesson)
            && !cx.library.learning().has_done(first_lesson(variant));
        self.offer = None;
        if variant == Variant::Ultimate && is_due && can_choose_sides(cx.library.current()) {
            self.make_offer(Offer::UltimateLesson, cx.library);
        }
    }

    /// Puts the game in play aside for a new one.
    pub(super) fn open_empty_board(&mut self, variant: Variant, setup: Setup, cx: &mut Context) {
        let (library, rng) = cx.library_and_rng();
        let record = library.first_record(Game::new(variant, setup.starter.pick(rng)), setup, rng);
        library.add_and_open(record);
        self.leave_position(Event::NewGame, cx);
    }

    /// Goes on in a copy of the link's position, against the link's opponent.
    pub(super) fn practise(&mut self, link: Link, cx: &mut Context) {
        // The copied game's starter is not kept as a choice, since the player did not make it.
        let setup = Setup { starter: Starter::X, ..cx.library.choices().for_link(&link) };
        // After Back and a second Play on, the copy that is already in play is reused.
        let in_play = cx.library.current();
        let is_waiting = in_play.is_practice()
            && in_play.game.moves() == link.game.played()
            && in_play.game.position() == link.game.position()
            && in_play.setup() == setup;
        if !is_waiting {
            cx.library.practise(link.game, setup);
        }
        self.leave_position(Event::Practising, cx);
    }
}
