//! Moves, and stepping through them.

use super::{ActionError, Direction, Event, State, Why};
use crate::game::Game;
use crate::library::{GameId, Origin, Standing};
use crate::rules::{Layout, Ninth, Square};

/// With fewer cells left than this, playing them is as quick as reading that there is no need.
const FEWEST_TO_PLAY_OUT: usize = 3;

/// What Undo would do.
enum UndoStep {
    ToMove(usize),
    ToGame(GameId),
}

impl State {
    /// Whether a person may make any move now.
    pub(crate) fn check_turn(&self) -> Result<(), ActionError> {
        self.check_not_reviewing()?;
        if self.mode.learning.is_some() {
            self.check_learners_turn()
        } else if self.game().is_over() {
            Err(ActionError::GameOver)
        } else if self.record().is_computers_turn() {
            Err(ActionError::ComputersTurn)
        } else if self.record().is_friends_next() && !self.game().has_undone_moves() {
            Err(ActionError::FriendsTurn)
        } else {
            Ok(())
        }
    }

    /// Whether a person may play `square` now.
    pub(crate) fn check(&self, square: Square) -> Result<(), ActionError> {
        // A learner who has seen enough of a line just tries again.
        if self.mode.why.is_some() && self.mode.learning.is_none() {
            return Err(ActionError::Demonstrating);
        } else if self.is_better_move(square) {
            return Ok(());
        }
        self.check_turn()?;
        self.shown().position().check(square).map_err(|cause| ActionError::Rules(cause, square))
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_step().is_ok()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.redo_target().is_ok()
    }

    /// Whether the computer is waiting at an earlier position.
    pub(crate) fn can_play_on(&self) -> bool {
        self.record().is_computers_turn() && self.game().has_undone_moves()
    }

    /// Whether nobody can win, and the player may skip the moves that are left.
    pub(crate) fn can_play_out(&self) -> bool {
        let position = self.game().position();
        self.check_turn().is_ok()
            && self.record().standing != Standing::Finished
            && self.record().friend().is_none()
            && position.is_dead()
            && position.squares().filter(|&at| position.mark_at(at).is_none()).count()
                >= FEWEST_TO_PLAY_OUT
    }

    /// How many moves the board would show after a step, if there is one to take.
    pub(crate) fn step_target(&self, direction: Direction) -> Option<usize> {
        if let Some(demonstration) = self.demonstration() {
            return demonstration.step_target(direction);
        } else if self.mode.learning.is_some() {
            return None;
        }
        let (cursor, moves) = (self.shown().cursor(), self.shown().moves().len());
        // A review stands before the move that it discusses.
        let last = moves - usize::from(self.mode.coaching.review().is_some());
        match direction {
            Direction::Back => cursor.checked_sub(1),
            Direction::Forward => (cursor < last).then_some(cursor + 1),
        }
    }

    /// Ultimate: the board whose cells the digits stand for. `None` while they stand for boards.
    pub(crate) fn digit_board(&self) -> Option<Ninth> {
        self.shown().position().ultimate()?.sent_to().or(self.mode.picked_board)
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), ActionError> {
        if self.mode.why == Some(Why::Picking) {
            return self.ask_about(square);
        }
        self.check(square)?;
        if self.mode.learning.is_some() {
            self.try_move(square);
            return Ok(());
        }
        self.mode.offer = None;
        let mut event = Event::Moved;
        if self.record().is_settled() || self.is_better_move(square) {
            self.practise_from(self.shown().cursor());
            event = Event::MovedInCopy;
        }
        let record = self.library.edit_current();
        record.replaces = None;
        if record.origin == Origin::Received {
            record.origin = Origin::Answered;
        }
        self.make_move(square, event)
    }

    pub(super) fn make_move(&mut self, square: Square, event: Event) -> Result<(), ActionError> {
        let now = self.library.now();
        let played = self.library.edit_current().play(square, now);
        played.map_err(|cause| ActionError::Rules(cause, square))?;
        self.mode.leave_position(event);
        self.note_ending();
        Ok(())
    }

    pub(super) fn press_digit(&mut self, place: Ninth) -> Result<(), ActionError> {
        match (self.shown().variant().layout(), self.digit_board()) {
            (Layout::ThreeByThree, _) => self.play(place.square()),
            (Layout::FiveByFive, _) => Ok(()),
            (Layout::Nested, Some(board)) => self.play(Square::join(board, place)),
            (Layout::Nested, None) => self.pick_board(place),
        }
    }

    pub(super) fn unpick_board(&mut self) {
        self.mode.picked_board = None;
        self.mode.announce(Event::BoardUnpicked);
    }

    pub(super) fn undo(&mut self) -> Result<(), ActionError> {
        match self.undo_step()? {
            UndoStep::ToGame(id) => self.resume(id)?,
            UndoStep::ToMove(cursor) => {
                let game = self.game();
                let event =
                    Event::Undone { square: game.moves()[cursor], moves: game.cursor() - cursor };
                let is_at_end = !game.has_undone_moves();
                let record = self.library.edit_current();
                if record.game.is_over() {
                    record.standing = Standing::InProgress;
                }
                record.go_to(cursor);
                if record.friend().is_some() && is_at_end {
                    // With a friend, later moves are ones to look at, and this one is gone.
                    record.game.drop_undone_moves();
                }
                self.mode.leave_position(event);
            }
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), ActionError> {
        self.go_to(self.redo_target()?, Event::Redone);
        Ok(())
    }

    pub(super) fn go_to(&mut self, cursor: usize, event: Event) {
        self.library.edit_current().go_to(cursor);
        self.mode.leave_position(event);
    }

    pub(super) fn step(&mut self, direction: Direction) {
        match self.step_target(direction) {
            Some(_) if self.demonstration().is_some() => self.step_why(direction, false),
            Some(cursor) if self.mode.coaching.review().is_some() => self.review_move(cursor),
            Some(cursor) => self.go_to(cursor, Event::Jumped),
            None => {}
        }
    }

    pub(super) fn play_out(&mut self) -> Result<(), ActionError> {
        while let Some(square) = self.first_legal_move() {
            self.make_move(square, Event::PlayedOut)?;
        }
        Ok(())
    }

    fn first_legal_move(&self) -> Option<Square> {
        self.game().position().successors().next().map(|(square, _)| square)
    }

    pub(super) fn play_on(&mut self) {
        if self.record().standing == Standing::Finished {
            self.practise_from(self.game().cursor());
        } else if self.record().undo_target().is_none() {
            // Nothing of the game would be left, so it is kept and another begins.
            let game = Game::new(self.game().variant(), self.game().first());
            self.replace_game(game, self.record().setup());
        } else {
            self.library.edit_current().game.drop_undone_moves();
        }
        self.mode.leave_position(Event::PlayingOn);
    }

    fn pick_board(&mut self, board: Ninth) -> Result<(), ActionError> {
        if self.mode.coaching.review().is_none() {
            self.check_turn()?;
        }
        if let Some(Err(cause)) = self.shown().position().ultimate().map(|it| it.admits(board)) {
            return Err(ActionError::Rules(cause, Square::join(board, Ninth::Centre)));
        }
        self.mode.picked_board = Some(board);
        self.mode.announce(Event::BoardPicked);
        Ok(())
    }

    fn undo_step(&self) -> Result<UndoStep, ActionError> {
        self.check_not_reviewing()?;
        if self.record().is_known_to_friend()
            && self.record().links.known() == Some(self.game().cursor())
            && !self.game().has_undone_moves()
        {
            return Err(ActionError::AlreadySent);
        }
        let replaced = self.record().replaces.filter(|&id| self.library.get(id).is_some());
        let to_move = self.record().undo_target().map(UndoStep::ToMove);
        to_move.or(replaced.map(UndoStep::ToGame)).ok_or(ActionError::NothingToUndo)
    }

    fn redo_target(&self) -> Result<usize, ActionError> {
        self.check_not_reviewing()?;
        self.record().redo_target().ok_or(ActionError::NothingToRedo)
    }

    fn check_not_reviewing(&self) -> Result<(), ActionError> {
        self.mode.coaching.review().map_or(Ok(()), |_| Err(ActionError::Reviewing))
    }
}
