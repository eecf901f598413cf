//! Moves, and going back and forth through them.

use noughts::{Game, Place, Square};

use super::{Event, Play};
use crate::library::{GameId, GameRecord, GameStatus, Library, OpponentKind, Parent, ladder};
use crate::state::context::Context;
use crate::state::{Playable, Refusal};

/// Skipping the rest of a dead game is offered only with at least this many cells left.
const FEWEST_TO_PLAY_OUT: usize = 3;

/// Whether a person may make any move now.
pub(crate) fn check_turn(record: &GameRecord) -> Result<(), Refusal> {
    if record.game.is_over() {
        Err(Refusal::GameOver)
    } else if record.is_computers_turn() {
        Err(Refusal::ComputersTurn)
    } else if record.is_friends_next() && !record.game.has_undone_moves() {
        Err(Refusal::FriendsTurn)
    } else {
        Ok(())
    }
}

/// Whether the engine may help with this move. Against a friend, who cannot see it, that is cheating.
pub(crate) fn check_help(record: &GameRecord) -> Result<(), Refusal> {
    if record.friend().is_some() && record.status != GameStatus::Finished {
        return Err(Refusal::HelpAgainstFriend);
    }
    check_turn(record)
}

/// Whether the computer is waiting at an earlier position.
pub(crate) fn can_play_on(record: &GameRecord) -> bool {
    record.is_computers_turn() && record.game.has_undone_moves()
}

/// Whether nobody can win, and the player may skip the moves that are left.
pub(crate) fn can_play_out(record: &GameRecord) -> bool {
    let position = record.game.position();
    check_turn(record).is_ok()
        && record.status != GameStatus::Finished
        && record.friend().is_none()
        && position.is_dead_draw()
        && position.squares().filter(|&at| position.mark_at(at).is_none()).count()
            >= FEWEST_TO_PLAY_OUT
}

pub(crate) fn can_undo(library: &Library) -> bool {
    undo_target(library).is_ok()
}

enum UndoTarget {
    Move(usize),
    Game(GameId),
}

fn undo_target(library: &Library) -> Result<UndoTarget, Refusal> {
    let record = library.current();
    // A live move leaves at once, and may have arrived even if the relay has not said so.
    let is_sent = record.is_live() || record.links.known() == Some(record.game.cursor());
    if record.is_known_to_friend() && is_sent && !record.game.has_undone_moves() {
        return Err(Refusal::AlreadySent);
    }
    let replaced = || {
        record
            .parent
            .map(Parent::game)
            .filter(|&id| library.get(id).is_some() || library.is_in_trash(id))
            .map(UndoTarget::Game)
    };
    record.undo_target().map(UndoTarget::Move).or_else(replaced).ok_or(Refusal::NothingToUndo)
}

impl Play {
    /// Plays a person's move.
    pub(super) fn play(&mut self, square: Square, cx: &mut Context) -> Result<(), Refusal> {
        let record = cx.library.current();
        Playable::from(check_turn(record)).check(record.game.position(), square)?;
        let mut event = Event::Moved;
        if record.needs_copy_to_move() {
            cx.library.practise(record.game.clone(), record.setup());
            event = Event::MovedInCopy;
        }
        self.offer = None;
        cx.library.edit_current().mark_answered();
        self.make_move(square, event, cx)
    }

    /// Plays the moves that were tapped while the page loaded, unless another tab has changed the
    /// game meanwhile.
    pub(super) fn play_early_moves(&mut self, tapped: &Game, cx: &mut Context) {
        let record = cx.library.current();
        let is_that_board = record.game.position() == tapped.start()
            && record.setup().opponent == OpponentKind::Person
            && record.game.moves().is_empty();
        if is_that_board && tapped.moves().iter().all(|&it| play_in_library(it, cx.library).is_ok())
        {
            cx.library.edit_current().mark_answered();
            self.leave_position(Event::Moved, cx);
            // The player has watched the last mark being drawn already.
            self.has_just_moved = false;
        }
    }

    /// Plays a person's or the computer's move, and announces `event`.
    pub(super) fn make_move(
        &mut self,
        square: Square,
        event: Event,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        play_in_library(square, cx.library)?;
        self.leave_position(event, cx);
        self.consider_offers(cx);
        Ok(())
    }

    pub(super) fn press_digit(&mut self, place: Place, cx: &mut Context) -> Result<(), Refusal> {
        let record = cx.library.current();
        let (position, playable) = (*record.game.position(), check_turn(record).into());
        match self.pad.press(place, &position, playable, cx)? {
            Some(square) => self.play(square, cx),
            None => Ok(()),
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        match undo_target(cx.library)? {
            UndoTarget::Game(id) => self.resume(id, cx),
            UndoTarget::Move(cursor) => {
                let (record, rung) =
                    (cx.library.current(), ladder::current_record(cx.library).rung);
                let (game, had_result) =
                    (&record.game, cx.library.counted_result(record).is_some());
                let event =
                    Event::Undone { square: game.moves()[cursor], moves: game.cursor() - cursor };
                cx.library.edit_board(|record| record.undo_to(cursor));
                self.leave_position(event, cx);
                let new_rung =
                    Some(ladder::current_record(cx.library).rung).filter(|&it| it != rung);
                if new_rung.is_some() || (had_result && cx.library.current().result().is_none()) {
                    cx.announce(Event::ResultTakenBack(new_rung));
                }
            }
        }
        Ok(())
    }

    pub(super) fn redo(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let cursor = cx.library.current().redo_target().ok_or(Refusal::NothingToRedo)?;
        self.go_to(cursor, Event::Redone, cx);
        Ok(())
    }

    pub(super) fn go_to(&mut self, cursor: usize, event: Event, cx: &mut Context) {
        cx.library.edit_board(|record| record.go_to(cursor));
        self.leave_position(event, cx);
    }

    pub(super) fn play_out(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        if !can_play_out(cx.library.current()) {
            return Ok(());
        }
        let first_move = |library: &Library| library.current().game.position().legal_moves().next();
        while let Some(square) = first_move(cx.library) {
            play_in_library(square, cx.library)?;
        }
        self.leave_position(Event::PlayedOut, cx);
        self.consider_offers(cx);
        Ok(())
    }

    pub(super) fn play_on(&mut self, cx: &mut Context) {
        let (library, rng) = cx.library_and_rng();
        let record = library.current();
        if !can_play_on(record) {
            return;
        } else if record.status == GameStatus::Finished {
            library.practise(record.game.clone(), record.setup());
        } else if record.undo_target().is_none() {
            // Nothing of the game would be left, so it is kept and another begins.
            let game = record.game.without_moves();
            library.replace_game(game, record.setup(), rng);
        } else {
            library.edit_board(|record| record.game.drop_undone_moves());
        }
        self.leave_position(Event::PlayingOn, cx);
    }
}

fn play_in_library(square: Square, library: &mut Library) -> Result<(), Refusal> {
    let now = library.now();
    let played = library.edit_board(|record| record.play(square, now));
    played.map_err(|cause| Refusal::of_move(cause, square, library.current().game.position()))
}
