//! The work that a step leaves to the browser.

use gloo::file::File;
use yew::platform::spawn_local;

use super::Shell;
use crate::library::Library;
use crate::platform::download::download;
use crate::platform::share::{Shared, can_share_file, copy, has_share_sheet, share, share_file};
use crate::platform::{audio, clock};
use crate::state::games::{self, Handover};
use crate::state::{Action, Delivery, Errand, Parcel, Purpose, State, Way};
use crate::storage::backup;
use crate::ui::store::Sender;
use crate::view::Sound;
use crate::words::t;

impl Shell {
    pub(in crate::ui) fn run_errand(&self, errand: Errand, state: &State, send: &Sender) {
        let library = &state.library;
        match errand {
            Errand::Share(parcel) => self.deliver(parcel, has_share_sheet(), send),
            Errand::Copy(parcel) => self.deliver(parcel, false, send),
            Errand::ShareBackup => hand_over_backup(library, true, send),
            Errand::DownloadBackup => hand_over_backup(library, false, send),
            Errand::DownloadUnreadable => {
                let text = self.autosave.borrow().unreadable_text(library);
                download(&File::new_with_options(
                    "noughts-damaged.txt",
                    text.as_str(),
                    Some("text/plain"),
                    None,
                ));
            }
            Errand::DiscardUnreadable => {
                let report = self.autosave.borrow().discard_unreadable(library);
                send.emit(report);
            }
            Errand::PutBackUnreadable(texts) => {
                let report = self.autosave.borrow().put_back_unreadable(&texts);
                send.emit(report);
            }
            Errand::GoBack(otherwise) => {
                let is_going = self.router.borrow_mut().go_back();
                if !is_going {
                    send.emit(Action::Go(Way::Across, otherwise));
                }
            }
            Errand::DropQuery => self.router.borrow_mut().drop_query(state.route()),
            Errand::Chime => audio::play(Sound::SwitchedOn.pitches().to_vec()),
        }
    }

    /// To the share sheet, or else the clipboard, or else a field.
    fn deliver(&self, parcel: Parcel, uses_sheet: bool, send: &Sender) {
        let (page, send) = (self.router.borrow().page().to_owned(), send.clone());
        spawn_local(async move {
            if uses_sheet {
                let is_move = matches!(parcel.purpose, Purpose::Move(_));
                let title = if is_move { t!("share.move") } else { t!("app.name") };
                send.emit(Delivery::SheetOpened(parcel.clone()));
                match share(&title, parcel.sentence.as_deref(), &parcel.link(&page)).await {
                    Shared::Opened => return,
                    Shared::Cancelled => return send.emit(Delivery::SheetCancelled(parcel)),
                    Shared::Failed => {}
                }
            }
            let text = parcel.text(&page);
            let is_copied = copy(&text).await;
            send.emit(if is_copied {
                Delivery::Copied(parcel)
            } else {
                Delivery::NoClipboard(parcel, text)
            });
        });
    }
}

/// The browsers inside chat apps do nothing with a download, but many have a share sheet.
fn hand_over_backup(library: &Library, may_use_sheet: bool, send: &Sender) {
    let name = format!("noughts-{}.json", clock::iso_date());
    let text = backup::write(&library.back_up());
    let file = File::new_with_options(&name, text.as_str(), Some("application/json"), None);
    let send = send.clone();
    spawn_local(async move {
        if may_use_sheet && can_share_file(&file) {
            send.emit(games::Action::BackupHandedOver(Handover::ShareSheet));
            if !matches!(share_file(&file).await, Shared::Failed) {
                return;
            }
        }
        download(&file);
        send.emit(games::Action::BackupHandedOver(Handover::Download));
    });
}
