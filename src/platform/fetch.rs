use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Array, Promise};
use web_sys::{AbortSignal, RequestInit, Response};

use super::files::address_of;

/// The texts of some of the site's own files, fetched side by side. `None` if any cannot be had.
pub(crate) async fn fetch_texts(files: &[&str], signal: &AbortSignal) -> Option<Vec<String>> {
    let options = RequestInit::new();
    options.set_signal(Some(signal));
    let fetch =
        |file: &&str| JsValue::from(window().fetch_with_str_and_init(&address_of(file), &options));
    let responses = Promise::all(&files.iter().map(fetch).collect::<Array>()).await.ok()?;
    let mut texts = Vec::new();
    for response in responses.unchecked_into::<Array>().iter() {
        let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
        texts.push(response.text().ok()?.await.ok()?.as_string()?);
    }
    Some(texts)
}
