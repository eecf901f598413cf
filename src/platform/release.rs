//! Newer releases of the site. `assets/release.js` does the work.

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

use super::is_true;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = startUpdate)]
    fn js_start_update() -> Promise;

    #[wasm_bindgen(js_name = isOutdated)]
    fn js_is_outdated() -> Promise;
}

/// Has the service worker look for a newer release, and says whether one is now being fetched.
pub(crate) async fn start_update() -> bool {
    is_true(js_start_update()).await
}

/// Whether a reload would bring another release. It waits for one that is being fetched.
pub(crate) async fn is_outdated() -> bool {
    is_true(js_is_outdated()).await
}
