//! Getting a link or a file out of the page.

use gloo::file::File;
use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Array, Reflect};
use web_sys::{DomException, ShareData};

pub(crate) fn has_share_sheet() -> bool {
    has("share")
}

pub(crate) enum Shared {
    /// The sheet opened, but may have sent nothing. On Windows a dismissed sheet gives this too.
    Opened,
    Cancelled,
    /// The share sheet would not open.
    Failed,
}

/// Opens the share sheet with a link. Check [`has_share_sheet`] first.
pub(crate) async fn share(title: &str, text: Option<&str>, link: &str) -> Shared {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(link);
    if let Some(text) = text {
        data.set_text(text);
    }
    open_sheet(&data).await
}

pub(crate) fn can_share_file(file: &File) -> bool {
    has("share") && has("canShare") && window().navigator().can_share_with_data(&holding(file))
}

/// Opens the share sheet with a file. Check [`can_share_file`] first.
pub(crate) async fn share_file(file: &File) -> Shared {
    open_sheet(&holding(file)).await
}

fn holding(file: &File) -> ShareData {
    let data = ShareData::new();
    let file: &web_sys::File = file.as_ref();
    data.set_files(&Array::of1(file));
    data
}

async fn open_sheet(data: &ShareData) -> Shared {
    match window().navigator().share_with_data(data).await {
        Ok(_) => Shared::Opened,
        Err(error) if error.unchecked_ref::<DomException>().name() == "AbortError" => {
            Shared::Cancelled
        }
        Err(_) => Shared::Failed,
    }
}

/// Copies `link` to the clipboard, and says whether that worked.
pub(crate) async fn copy(link: &str) -> bool {
    has("clipboard") && window().navigator().clipboard().write_text(link).await.is_ok()
}

fn has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &JsValue::from_str(feature)).is_ok_and(|it| it.is_truthy())
}
