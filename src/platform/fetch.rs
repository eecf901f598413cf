use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Response;

/// One of the site's own files, or `None` if it cannot be had.
pub(crate) async fn fetch_text(address: &str) -> Option<String> {
    let response: Response = window().fetch_with_str(address).await.ok()?.unchecked_into();
    response.ok().then(|| response.text().ok()).flatten()?.await.ok()?.as_string()
}
