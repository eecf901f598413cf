//! The browser's two storages. This goes through `web_sys` because gloo-storage throws when storage
//! is blocked.

use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Object;

use super::is_true;
use crate::storage::{Storage, Unavailable};

// With the browser's own string for a key, reading takes half as long as with one made from Rust's.
#[wasm_bindgen]
extern "C" {
    type Items;

    #[wasm_bindgen(method, js_name = getItem)]
    fn get_item(this: &Items, key: &JsValue) -> Option<String>;
}

/// Holds `None` where storage is blocked.
pub(crate) struct WebStorage(Option<web_sys::Storage>);

impl WebStorage {
    /// `localStorage`, which lasts, and which all tabs share.
    pub(crate) fn local() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    /// `sessionStorage`, which goes when this tab closes.
    pub(crate) fn session() -> Self {
        Self(window().session_storage().ok().flatten())
    }
}

impl Storage for WebStorage {
    fn entries(&self, is_wanted: fn(&str) -> bool) -> Result<Vec<(String, String)>, Unavailable> {
        let storage = self.0.as_ref().ok_or(Unavailable)?;
        let entry = |key: JsValue| {
            let name = key.as_string().filter(|name| is_wanted(name))?;
            Some((name, storage.unchecked_ref::<Items>().get_item(&key)?))
        };
        Ok(Object::keys(storage).iter().filter_map(entry).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.0.as_ref().ok_or(Unavailable)?.set_item(key, text).map_err(|_| Unavailable)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            // Removing cannot fail once storage is open.
            let _ = storage.remove_item(key);
        }
    }
}

/// Asks the browser not to clear the storage when it needs room, and says whether it has agreed.
pub(crate) async fn persist() -> bool {
    // The call throws where there is no such API, as on a page that is not served securely.
    let Ok(answer) = window().navigator().storage().persist() else { return false };
    is_true(answer).await
}
