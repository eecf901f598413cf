//! The browser, less the page's own elements. Nothing here panics when the browser says no.

pub(crate) mod audio;
pub(crate) mod clock;
pub(crate) mod download;
pub(crate) mod entropy;
pub(crate) mod fetch;
pub(crate) mod files;
pub(crate) mod history;
pub(crate) mod language;
pub(crate) mod qr;
pub(crate) mod relay;
pub(crate) mod release;
pub(crate) mod share;
pub(crate) mod storage;
pub(crate) mod theme;
pub(crate) mod worker;

/// Waits for a yes or no from the browser or a script. A rejection counts as no.
async fn is_true(promise: web_sys::js_sys::Promise) -> bool {
    promise.await.is_ok_and(|answer| answer.is_truthy())
}
