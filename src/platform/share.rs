//! Getting a link out of the page.

use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::Reflect;
use web_sys::{DomException, ShareData};

pub(crate) enum Shared {
    /// The system's share sheet had it, whether the player then sent it or not.
    BySheet,
    ByClipboard,
    No,
}

pub(crate) async fn share(title: &str, link: &str) -> Shared {
    let navigator = window().navigator();
    let has = |feature| {
        Reflect::get(&navigator, &JsValue::from_str(feature)).is_ok_and(|it| it.is_truthy())
    };
    if has("share") {
        let data = ShareData::new();
        data.set_title(title);
        data.set_url(link);
        match navigator.share_with_data(&data).await {
            Err(error) if error.unchecked_ref::<DomException>().name() != "AbortError" => {}
            _ => return Shared::BySheet,
        }
    }
    if has("clipboard") && navigator.clipboard().write_text(link).await.is_ok() {
        return Shared::ByClipboard;
    }
    Shared::No
}
