use gloo::file::File;
use gloo::file::callbacks::read_as_text;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::clock;
use crate::platform::download::download;
use crate::state::{Action, BackupError, Event};
use crate::storage::backup;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Text};
use crate::words::{self, t};

#[component]
pub(super) fn BackupControls() -> Html {
    let store = use_store();
    let picker = use_node_ref();
    // Dropping a reader cancels it.
    let reader = use_mut_ref(|| None);

    let onbackup = {
        let store = store.clone();
        move |_| {
            // Sending first takes in whatever other tabs have saved.
            store.send(Action::Announce(Event::BackedUp));
            let text = backup::write(&store.library.back_up());
            download(&format!("noughts-{}.json", clock::iso_date()), "application/json", &text);
        }
    };
    let onrestore = use_callback(picker.clone(), |_, picker| {
        if let Some(picker) = picker.cast::<HtmlInputElement>() {
            picker.click();
        }
    });
    let onchange = use_callback(store.sender(), move |event: web_sys::Event, send| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = picker.files().and_then(|files| files.get(0)).map(File::from) else {
            return;
        };
        // Or choosing the same file again would be no change.
        picker.set_value("");
        let refusal = |error| Action::Announce(Event::BadBackup(error));
        if file.size() > backup::MAX_BYTES {
            return send.emit(refusal(BackupError::TooLarge));
        }
        let send = send.clone();
        reader.replace(Some(read_as_text(&file, move |text| {
            let backup =
                text.map_err(|_| BackupError::Unreadable).and_then(|text| backup::read(&text));
            send.emit(backup.map(Box::new).map_or_else(refusal, Action::Restore));
        })));
    });

    // The status line may be far from here, so what it says of a backup is repeated.
    let note = match store.mode.event {
        Event::BackedUp | Event::BackupRestored(_) | Event::BadBackup(_) => words::event(&store),
        _ => t!("backup.about"),
    };
    html! {
        <>
            <div class="buttons">
                <Button label={t!("button.back-up")} onclick={onbackup} />
                <Button label={t!("button.restore")} onclick={onrestore} />
                <input
                    ref={picker}
                    type="file"
                    hidden=true
                    aria-label={t!("backup.file")}
                    {onchange}
                />
            </div>
            <p class="note">
                <Text text={note} />
            </p>
        </>
    }
}
