//! Problems with storage. They stay in view while play goes on, so they are state and not events.

use std::rc::Rc;

use fnv::FnvHashSet;

use super::context::Context;
use super::persistence::Persistence;
use super::{AppEvent, Command};
use crate::library::Part;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StorageStatus {
    pub(crate) notice: Option<Notice>,
    pub(crate) unreadable: Unreadable,
    /// The failure to save, which stays after its notice has been dismissed.
    pub(crate) failure: Option<SaveFailure>,
    pub(super) persistence: Persistence,
}

/// Storage does not hold all that is on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SaveFailure {
    /// Storage is blocked, as opposed to full.
    pub(crate) is_blocked: bool,
    /// The parts that storage lacks, or has only in an earlier state.
    pub(crate) unsaved: Rc<FnvHashSet<Part>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Damaged,
    NewerVersion,
    Blocked,
    Full,
    /// Something has failed that a newer release, one reload away, may put right.
    Outdated,
}

/// Stored text that could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Unreadable {
    #[default]
    None,
    /// It is still in storage.
    Kept,
    /// The texts that were taken out of storage, in case that is undone.
    Discarded(Rc<Vec<String>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StorageReport {
    /// Some of the save could not be read, and this tab had no copy of it.
    Damaged,
    NewerVersion,
    /// `None` once everything is saved again.
    Saving(Option<SaveFailure>),
    /// The browser will not promise to keep the storage.
    NotPersistent,
    Unreadable(Unreadable),
}

impl StorageReport {
    pub(super) fn handle(self, cx: &mut Context) {
        let StorageStatus { notice, unreadable, failure, persistence } = &mut cx.tab.storage_status;
        match self {
            Self::Damaged => (*notice, *unreadable) = (Some(Notice::Damaged), Unreadable::Kept),
            Self::NewerVersion => *notice = Some(Notice::NewerVersion),
            Self::Saving(now) => {
                match (&failure, &now) {
                    (None, Some(SaveFailure { is_blocked: true, .. })) => {
                        *notice = Some(Notice::Blocked)
                    }
                    (None, Some(_)) => *notice = Some(Notice::Full),
                    (_, None) => {
                        _ = notice.take_if(|it| matches!(it, Notice::Blocked | Notice::Full))
                    }
                    (Some(_), Some(_)) => {}
                }
                *failure = now;
            }
            Self::NotPersistent => *persistence = Persistence::Refused,
            Self::Unreadable(now) => match (std::mem::replace(unreadable, now), &*unreadable) {
                (_, Unreadable::Discarded(_)) => cx.announce(AppEvent::DamageDiscarded),
                (Unreadable::Discarded(_), _) => cx.announce(AppEvent::Reminder),
                _ => {}
            },
        }
    }
}

/// What a player can do about a problem with storage.
#[derive(Clone, Copy, Debug)]
pub(crate) enum StorageAction {
    DismissNotice,
    Download,
    Discard,
    UndoDiscard,
}

impl StorageAction {
    pub(super) fn handle(self, cx: &mut Context) {
        match self {
            Self::DismissNotice => cx.tab.storage_status.notice = None,
            Self::Download => cx.run(Command::DownloadUnreadable),
            Self::Discard => cx.run(Command::DiscardUnreadable),
            Self::UndoDiscard => {
                if let Unreadable::Discarded(texts) = &cx.tab.storage_status.unreadable {
                    cx.run(Command::PutBackUnreadable(Rc::clone(texts)));
                }
            }
        }
    }
}
