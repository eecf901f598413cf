//! The work that a step leaves to the browser.

use gloo::file::File;
use yew::platform::spawn_local;

use super::Shell;
use crate::library::Library;
use crate::platform::download::download;
use crate::platform::share::{Shared, can_share_file, copy, has_share_sheet, share, share_file};
use crate::platform::{audio, clock, storage};
use crate::state::games::{self, ExportMethod};
use crate::state::{
    Action, Command, Navigation, OutgoingLink, ShareAction, SharePurpose, State, StorageReport,
};
use crate::storage::backup;
use crate::ui::release;
use crate::ui::sender::Sender;
use crate::view::Sound;
use crate::words::t;

impl Shell {
    pub(in crate::ui) fn run_command(&self, command: Command, state: &State, send: &Sender) {
        let library = &state.library;
        match command {
            Command::Share(outgoing) => self.deliver(outgoing, has_share_sheet(), send),
            Command::Copy(outgoing) => self.deliver(outgoing, false, send),
            Command::ShareBackup => export_backup(library, true, send),
            Command::DownloadBackup => export_backup(library, false, send),
            Command::DownloadUnreadable => {
                let text = self.autosave.borrow().unreadable_text();
                download(&File::new_with_options(
                    "noughts-damaged.txt",
                    text.as_str(),
                    Some("text/plain"),
                    None,
                ));
            }
            Command::DiscardUnreadable => {
                let report = self.autosave.borrow().discard_unreadable();
                send.emit(report);
            }
            Command::PutBackUnreadable(texts) => {
                let report = self.autosave.borrow().put_back_unreadable(&texts);
                send.emit(report);
            }
            Command::Persist => {
                let send = send.clone();
                spawn_local(async move {
                    if !storage::persist().await {
                        send.emit(Action::StorageReport(StorageReport::NotPersistent));
                    }
                });
            }
            Command::GoBack(otherwise) => {
                let is_going = self.router.borrow_mut().go_back();
                if !is_going {
                    send.emit(Action::Go(Navigation::Replace, otherwise));
                }
            }
            Command::DropQuery => self.router.borrow_mut().drop_query(state.route()),
            Command::LookForRelease => release::update(send),
            Command::ReopenLink => self.router.borrow().reopen(),
            Command::Chime => audio::play(Sound::SwitchedOn.pitches().to_vec()),
        }
    }

    /// Gives a link to the share sheet, or else the clipboard, or else shows it in a field.
    fn deliver(&self, outgoing: OutgoingLink, uses_sheet: bool, send: &Sender) {
        let (page, send) = (self.router.borrow().page().to_owned(), send.clone());
        spawn_local(async move {
            if uses_sheet {
                let is_move = matches!(outgoing.purpose, SharePurpose::Move(_));
                let title = if is_move { t!("share.move") } else { t!("app.name") };
                send.emit(ShareAction::SheetOpened(outgoing.clone()));
                match share(&title, outgoing.sentence.as_deref(), &outgoing.link(&page)).await {
                    Shared::Opened => return,
                    Shared::Cancelled => return send.emit(ShareAction::SheetCancelled(outgoing)),
                    Shared::Failed => {}
                }
            }
            let text = outgoing.text(&page);
            let is_copied = copy(&text).await;
            send.emit(if is_copied {
                ShareAction::Copied(outgoing)
            } else {
                ShareAction::NoClipboard(outgoing, text)
            });
        });
    }
}

/// Shares or downloads a backup. The browsers inside chat apps ignore a download, but many have a
/// share sheet.
fn export_backup(library: &Library, may_use_sheet: bool, send: &Sender) {
    let name = format!("noughts-{}.json", clock::day());
    let text = backup::write(library);
    let file = File::new_with_options(&name, text.as_str(), Some("application/json"), None);
    let send = send.clone();
    spawn_local(async move {
        if may_use_sheet && can_share_file(&file) {
            send.emit(games::Action::BackupExported(ExportMethod::ShareSheet));
            if !matches!(share_file(&file).await, Shared::Failed) {
                return;
            }
        }
        download(&file);
        send.emit(games::Action::BackupExported(ExportMethod::Download));
    });
}
