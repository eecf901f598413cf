//! How each action changes the state.

use std::rc::Rc;

use super::save::{self, Reading};
use super::table::Origin;
use super::{Action, ActionError, Coaching, GameRecord, News, Notice, Setup, State, Task};
use crate::notation::Link;
use crate::rules::{Ninth, Square, Variant};

impl State {
    /// The state after `action`: the same `Rc` if nothing changed, so that nothing is redrawn.
    pub(crate) fn after(self: Rc<Self>, action: Action) -> Rc<Self> {
        let is_mirror = matches!(action, Action::Mirror(_));
        let is_from_storage = is_mirror || matches!(action, Action::Load(_));
        let mut next = Self::clone(&self);
        if let Err(denial) = next.apply(action) {
            next.announce(News::Denied(denial));
        }
        if next.game() != self.game() || next.record().setup != self.record().setup {
            next.leave_position(is_mirror);
        }
        if next.saved != self.saved && !is_from_storage {
            next.edits += 1;
        }
        if next == *self { self } else { Rc::new(next) }
    }

    fn apply(&mut self, action: Action) -> Result<(), ActionError> {
        match action {
            Action::Play(square) => self.play(square)?,
            Action::PressDigit(place) => self.press_digit(place)?,
            Action::UnpickBoard => self.pick_board(None),
            Action::Mistype(mistyped) => self.announce(News::Mistyped(mistyped)),
            Action::Reply(job, square) => {
                let is_wanted = job.task == Task::Move && self.job() == Some(job);
                if is_wanted && self.saved.play(square).is_ok() {
                    self.announce(News::Moved);
                }
            }

            Action::NewGame => self.start_game(self.record().setup),
            Action::Undo => {
                self.go_to(
                    self.record().undo_target().ok_or(ActionError::NothingToUndo)?,
                    News::Undone,
                );
            }
            Action::Redo => {
                self.go_to(
                    self.record().redo_target().ok_or(ActionError::NothingToRedo)?,
                    News::Moved,
                );
            }
            Action::GoTo(cursor) => self.go_to(cursor, News::Jumped),
            Action::PlayOn => {
                self.go_to(self.game().cursor(), News::Nothing);
                self.saved.table.release_computer();
            }

            Action::ChangeSetup(setup) => self.change_setup(setup),
            Action::ChooseVariant(variant) => self.choose_variant(variant),
            Action::Resume(index) => self.resume(index),

            Action::Hint => self.ask_for_hint()?,
            Action::StartReview => self.start_review(),
            Action::ReviewMove(index) => self.review_move(index),
            Action::CloseReview => self.close_review(),
            Action::TryAgain => self.try_again(),
            Action::Analysed(job, analysis) => {
                if self.job() == Some(job) {
                    self.take_analysis(analysis);
                }
            }

            Action::Rename(mark, name) => self.saved.settings.rename(mark, &name),
            Action::Set(switch, on) => self.saved.settings.set(switch, on),
            Action::ResetScore => {
                self.saved.reset_score();
                self.announce(News::ScoreReset);
            }

            Action::Repeat => self.announce(self.news.clone()),
            Action::ReadBoard => self.announce(News::BoardReadOut),

            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::Share => self.advance_origin(Origin::Own, Origin::Shared),
            Action::LinkCopied => self.announce(News::LinkCopied),
            Action::LinkOffered => {
                self.announce(News::LinkOffered);
            }
            Action::LinkClosed => {
                self.announce(News::Moved);
            }

            Action::Load(text) => self.load(save::read(&text)),
            Action::Mirror(text) => self.mirror(save::read(&text)),
            Action::SaveFailed => self.notice = Some(Notice::CannotSave),
            Action::DismissNotice => self.notice = None,
        }
        Ok(())
    }

    pub(super) fn announce(&mut self, news: News) {
        self.news = news;
        self.announcements += 1;
    }

    /// Drops whatever belonged to the position that has just gone.
    fn leave_position(&mut self, is_mirror: bool) {
        self.revision += 1;
        self.is_mirroring = is_mirror;
        self.coaching = Coaching::Off;
        self.picked_board = None;
    }

    fn play(&mut self, square: Square) -> Result<(), ActionError> {
        self.check_turn()?;
        self.saved.play(square).map_err(|refusal| ActionError::Rules(refusal, square))?;
        self.advance_origin(Origin::Received, Origin::Answered);
        self.announce(News::Moved);
        Ok(())
    }

    fn press_digit(&mut self, place: Ninth) -> Result<(), ActionError> {
        self.check_turn()?;
        match (self.game().position().ultimate(), self.digit_board()) {
            (None, _) if self.game().variant().has_number_pad() => self.play(place.square())?,
            (None, _) => {}
            (Some(_), Some(board)) => self.play(Square::join(board, place))?,
            (Some(ultimate), None) => {
                let centre = Square::join(place, Ninth::Centre);
                ultimate.admits(place).map_err(|refusal| ActionError::Rules(refusal, centre))?;
                self.pick_board(Some(place));
            }
        }
        Ok(())
    }

    fn pick_board(&mut self, board: Option<Ninth>) {
        if self.picked_board != board {
            self.picked_board = board;
            self.announce(if board.is_some() { News::BoardPicked } else { News::Nothing });
        }
    }

    fn start_game(&mut self, setup: Setup) {
        self.saved.table = GameRecord::new(self.game().variant(), setup, &mut self.coin);
        self.announce(News::NewGame);
    }

    fn go_to(&mut self, cursor: usize, news: News) {
        self.close_review();
        self.saved.table.game = self.game().at(cursor);
        self.announce(news);
    }

    /// A new opponent or level takes over a game in progress. Any other change starts afresh.
    fn change_setup(&mut self, setup: Setup) {
        let old = self.record().setup;
        if setup == old {
            return;
        }
        let keeps_sides = (setup.starter, setup.person) == (old.starter, old.person);
        if keeps_sides && self.record().is_in_progress() {
            self.saved.table.setup = setup;
            self.announce(News::SetupChanged);
        } else {
            self.start_game(setup);
        }
    }

    fn choose_variant(&mut self, variant: Variant) {
        if variant == self.game().variant() {
            return;
        }
        match self.saved.shelf.iter().rposition(|table| table.game.variant() == variant) {
            Some(index) => self.resume(index),
            None => {
                let table = GameRecord::new(variant, self.record().setup, &mut self.coin);
                self.saved.switch_to(table);
                self.announce(News::NewGame);
            }
        }
    }

    fn resume(&mut self, index: usize) {
        if index < self.saved.shelf.len() {
            self.saved.resume(index);
            self.announce(News::Resumed);
        }
    }

    fn open_link(&mut self, fragment: &str) {
        match Link::read(fragment) {
            None => {}
            Some(Err(fault)) => self.announce(News::BadLink(fault)),
            Some(Ok(link)) => {
                self.saved.receive(GameRecord::from_link(link));
                self.announce(News::LinkOpened);
            }
        }
    }

    fn advance_origin(&mut self, from: Origin, to: Origin) {
        if self.record().origin == from {
            self.saved.table.origin = to;
        }
    }

    fn load(&mut self, Reading { saved, trouble }: Reading) {
        if saved.table.game != *self.game() {
            self.announce(News::Moved);
        }
        self.saved = saved;
        if trouble.is_some() {
            // Saving sets the unsound text aside, so the player is not told again on every visit.
            self.notice = trouble;
            self.edits += 1;
        }
    }

    /// What this tab holds is whole, so it is worth more than the remains of an unsound save.
    fn mirror(&mut self, reading: Reading) {
        match reading.trouble {
            None => self.load(reading),
            trouble => self.notice = trouble,
        }
    }
}
