use gloo::file::{File, ObjectUrl};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

use super::clock;

/// How long the file's URL stays valid. Safari reads it only once the player agrees to the
/// download.
const KEEP_MS: u32 = 60_000;

/// Asks the browser to save a file. The browser does not say whether it did.
pub(crate) fn download(file: &File) {
    let url = ObjectUrl::from(file.clone());
    if let Ok(element) = document().create_element("a") {
        let anchor: HtmlAnchorElement = element.unchecked_into();
        anchor.set_href(&url);
        anchor.set_download(&file.name());
        anchor.click();
    }
    clock::timeout(KEEP_MS, move || drop(url)).forget();
}
