//! Asking the browser to keep the storage, and suggesting a backup where it will not.

use super::context::Context;
use super::{AppEvent, Command};
use crate::library::{GameStatus, Library, Offer, SettingChange};

/// A backup is suggested only once this many games are finished or tasks solved.
const WORTH_A_BACKUP: usize = 3;

/// What the browser has said to this tab about keeping the storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Persistence {
    #[default]
    NotAsked,
    /// It has agreed, or has not answered yet.
    Asked,
    Refused,
}

impl Context<'_> {
    /// Asks once a visit, if there is something to lose: a browser may agree later, as when the app
    /// has been installed. Firefox passes the question on to the player, so this must follow a tap.
    pub(super) fn ask_to_persist(&mut self) {
        if self.tab.storage_status.persistence == Persistence::NotAsked && has_done(self.library, 1)
        {
            self.tab.storage_status.persistence = Persistence::Asked;
            self.run(Command::Persist);
        }
    }

    /// Call this at a pause. It suggests a backup only once, and only if the browser has refused.
    pub(super) fn suggest_backup(&mut self) {
        if self.tab.storage_status.persistence == Persistence::Refused
            && self.tab.storage_status.failure.is_none()
            && self.library.settings().is_due(Offer::Backup)
            && has_done(self.library, WORTH_A_BACKUP)
        {
            self.library.change_setting(SettingChange::Offered(Offer::Backup));
            self.announce(AppEvent::BackupSuggested);
        }
    }
}

/// Whether the finished games and the solved tasks come to `count`.
fn has_done(library: &Library, count: usize) -> bool {
    let games = library.records().filter(|it| it.status == GameStatus::Finished).map(drop);
    let tasks = library.learning().attempts().iter().filter(|it| it.result.is_solved).map(drop);
    games.chain(tasks).nth(count - 1).is_some()
}
