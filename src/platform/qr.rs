//! QR codes. The worker's wasm draws them, which keeps the encoder out of the first load.

use std::rc::Rc;

use super::worker::{OwnWorker, ask_own_worker};

/// The dark squares as an SVG path, and a `viewBox` that leaves the quiet margin around them.
#[derive(Clone, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) view_box: String,
    pub(crate) path: String,
}

/// Draws `link` as a QR code, and gives `on_event` the drawing, or `None` on failure. Dropping the
/// result cancels it.
pub(crate) fn draw(link: &str, on_event: impl Fn(Option<Drawing>) + 'static) -> OwnWorker {
    let on_reply = move |reply: Option<String>| {
        let parts = reply.as_ref().and_then(|reply| reply.split_once('\n'));
        on_event(
            parts.map(|(view_box, path)| Drawing { view_box: view_box.into(), path: path.into() }),
        );
    };
    ask_own_worker(&format!("qr:{link}"), Rc::new(on_reply))
}
