//! From an action to the method that carries it out.
//!
//! Each method names its own consequences: it announces an event or leaves the position, and the
//! library notes the parts that need saving. Nothing is found out by comparing states afterwards.

use std::rc::Rc;

use super::{
    Action, ActionError, Direction, Event, LearnAction, Notice, State, StorageReport, Task,
    Unreadable,
};
use crate::library::{Entry, Offer, Timestamp};

impl State {
    /// The state after `action`. If there is nothing to do it is the same `Rc`, so nothing renders.
    pub(crate) fn after(self: Rc<Self>, action: Action, now: Timestamp) -> Rc<Self> {
        if self.ignores(&action) {
            return self;
        }
        let mut next = Rc::unwrap_or_clone(self);
        next.library.begin_action(now);
        if action.returns_to_game() {
            next.leave_learning();
        }
        if let Err(error) = next.apply(action) {
            next.mode.announce(Event::Refused(error));
        }
        next.solve_at_once();
        Rc::new(next)
    }

    fn ignores(&self, action: &Action) -> bool {
        match *action {
            Action::Reply(job, square) => {
                job.task != Task::Move
                    || self.job() != Some(job)
                    || self.game().position().check(square).is_err()
            }
            Action::Analysed(job, _) => job.task == Task::Move || self.job() != Some(job),
            Action::EngineDelayed(job) | Action::EngineFailed(job, _) => self.job() != Some(job),
            Action::TryLadder => self.mode.offer != Some(Offer::Ladder),
            Action::ShowWhy => !self.can_show_why(),
            Action::AdvanceWhy => !self.demonstration().is_some_and(|it| it.is_running),
            Action::CloseWhy => self.mode.why.is_none(),
            Action::Learn(LearnAction::Leave) => self.mode.learning.is_none(),
            Action::ChangeSetup(setup) => setup == self.record().setup(),
            Action::ChooseVariant(variant) => variant == self.game().variant(),
            Action::UnpickBoard => self.mode.picked_board.is_none(),
            Action::PlayOn => !self.can_play_on(),
            Action::ResetScore => self.record().friend().is_some(),
            Action::SendMove => !self.record().is_friends_next(),
            Action::PlayOut => !self.can_play_out(),
            Action::Step(direction) => self.step_target(direction).is_none(),
            _ => false,
        }
    }

    fn apply(&mut self, action: Action) -> Result<(), ActionError> {
        match action {
            Action::Play(square) => self.play(square)?,
            Action::PressDigit(place) => self.press_digit(place)?,
            Action::UnpickBoard => self.unpick_board(),
            Action::Reply(_, square) => self.make_move(square, Event::Moved)?,
            Action::EngineDelayed(job) => self.note_delay(job),
            Action::EngineFailed(job, guess) => self.stand_in(job.task, guess)?,
            Action::Undo if self.mode.learning.is_some() => self.learn(LearnAction::Restart),
            Action::Learn(action) => self.learn(action),
            Action::Undo => self.undo()?,
            Action::Redo => self.redo()?,
            Action::GoTo(cursor) => self.go_to(cursor, Event::Jumped),
            Action::Step(direction) => self.step(direction),
            Action::PlayOut => self.play_out()?,
            Action::PlayOn => self.play_on(),

            Action::NewGame => {
                self.start_game(self.next_setup(self.game().variant()), Event::NewGame)
            }
            Action::TryLadder => self.try_ladder(),
            Action::PlayAgain => self.play_again()?,
            Action::ChangeSetup(setup) => self.change_setup(setup),
            Action::ChooseVariant(variant) => self.choose_variant(variant),
            Action::Resume(id) => self.resume(id)?,
            Action::Remove(id) => self.remove(id)?,
            Action::UndoRemove => self.undo_remove()?,
            Action::ResetScore => self.reset_score(),
            Action::UndoResetScore => self.undo_reset_score()?,
            Action::Restore(backup) => self.restore(*backup),

            Action::Hint => self.ask_for_hint()?,
            Action::Review(id) => self.start_review(id)?,
            Action::ReviewMove(index) => self.review_move(index),
            Action::NextMistake => self.review_next_mistake(),
            Action::CloseReview => self.close_review(),
            Action::TryAgain => self.try_again(),
            Action::ShowWhy => self.show_why(),
            Action::AdvanceWhy => self.step_why(Direction::Forward, true),
            Action::CloseWhy => self.close_why(),
            Action::Analysed(job, analysis) => self.take_analysis(job.task, analysis),

            Action::Rename(mark, name) => self.library.edit_settings().rename(mark, &name),
            Action::SetLinkName(name) => self.library.edit_settings().set_link_name(&name),
            Action::SetLanguage(code) => self.library.edit_settings().language = code,
            Action::Set(switch, is_on) => self.library.edit_settings().set(switch, is_on),

            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::Share(id) => self.note_shared(id),
            Action::SendMove => self.note_sent(),
            Action::CancelSend(id, moves) => self.note_not_sent(id, moves),

            Action::Announce(event) => self.mode.announce(event),
            Action::Repeat => self.mode.repeats += 1,

            Action::Mirror(entries) => self.mirror(entries),
            Action::Storage(report) => self.hear_of_storage(report),
            Action::DismissNotice => self.mode.notice = None,
        }
        Ok(())
    }

    /// Another tab sends parts and not its action, so here alone the old position is compared.
    fn mirror(&mut self, entries: Vec<Entry>) {
        let before = self.record().clone();
        let archive = self.library.archive().clone();
        self.library.adopt(entries);
        // A restore there may have brought back what a reset here took out.
        self.mode.cleared_scores.retain(|cleared| {
            self.library.archive().games(cleared.pairing) <= archive.games(cleared.pairing)
        });
        let after = self.record();
        if (before.id, &before.game, before.setup()) != (after.id, &after.game, after.setup()) {
            if self.mode.learning.is_none() {
                self.mode.leave_position(Event::Shown);
            }
            self.mode.is_mirroring = true;
        }
    }

    fn hear_of_storage(&mut self, report: StorageReport) {
        let mode = &mut self.mode;
        match report {
            StorageReport::Damaged => {
                (mode.notice, mode.unreadable) = (Some(Notice::Damaged), Unreadable::Kept)
            }
            StorageReport::NewerVersion => mode.notice = Some(Notice::NewerVersion),
            StorageReport::SaveFailed => mode.notice = Some(Notice::CannotSave),
            StorageReport::SavingAgain => {
                _ = mode.notice.take_if(|notice| *notice == Notice::CannotSave)
            }
            StorageReport::Unreadable(unreadable) => {
                match (&mode.unreadable, &unreadable) {
                    (_, Unreadable::Discarded(_)) => mode.announce(Event::DamageDiscarded),
                    (Unreadable::Discarded(_), _) => mode.announce(Event::Shown),
                    _ => {}
                }
                mode.unreadable = unreadable;
            }
        }
    }
}
