use gloo::file::File;
use gloo::file::callbacks::read_as_text;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::library::BackupError;
use crate::state::games::Action;
use crate::storage::backup;
use crate::ui::parts::{button, pill};
use crate::ui::sender::Sender;
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(super) struct BackupButtonsProps {
    pub(super) offers_download: bool,
    pub(super) send: Sender,
}

#[component]
pub(super) fn BackupButtons(
    BackupButtonsProps { offers_download, send }: &BackupButtonsProps,
) -> Html {
    let picker = use_node_ref();
    // Dropping a reader cancels it.
    let reader = use_mut_ref(|| None);

    let hidden_picker = picker.clone();
    let onrestore = move |_| {
        if let Some(picker) = hidden_picker.cast::<HtmlInputElement>() {
            picker.click();
        }
    };
    let restore = send.with(Action::Restore);
    let onchange = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = picker.files().and_then(|files| files.get(0)).map(File::from) else {
            return;
        };
        // Without this, choosing the same file again would fire no `change` event.
        picker.set_value("");
        if file.size() > backup::MAX_BYTES {
            return restore.emit(Err(BackupError::TooLarge));
        }
        let restore = restore.clone();
        reader.replace(Some(read_as_text(&file, move |text| {
            let text = text.map_err(|_| BackupError::Unreadable);
            restore.emit(text.and_then(|text| backup::read(&text)).map(Box::new));
        })));
    };
    html! {
        <div class="buttons">
            { pill(t!("button.back-up"), send, Action::BackUp) }
            { button(t!("button.restore"), onrestore.into()) }
            if *offers_download {
                { pill(t!("button.download-backup"), send, Action::DownloadBackup) }
            }
            <input ref={picker} type="file" hidden=true aria-label={t!("backup.file")} {onchange} />
        </div>
    }
}
