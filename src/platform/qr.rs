//! QR codes. The worker's wasm draws them, which keeps the encoder out of the first load.
//!
//! Each gets a worker of its own, since the engine's may be in the middle of a search.

use std::rc::Rc;

use gloo::timers::callback::Interval;

use super::clock::awake_timeout;
use super::worker::{LOAD_TIMEOUT_SECONDS, RunningWorker};

/// The dark squares as an SVG path, and a `viewBox` that leaves the quiet margin around them.
#[derive(Clone, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) view_box: String,
    pub(crate) path: String,
}

/// Draws `link` as a QR code, and gives `on_event` the drawing, or `None` on failure. Dropping the
/// result cancels it.
pub(crate) fn draw(
    link: &str,
    on_event: impl Fn(Option<Drawing>) + 'static,
) -> (Option<RunningWorker>, Interval) {
    let on_event = Rc::new(move |reply: Option<String>| {
        let parts = reply.as_ref().and_then(|reply| reply.split_once('\n'));
        on_event(
            parts.map(|(view_box, path)| Drawing { view_box: view_box.into(), path: path.into() }),
        );
    });
    let worker = RunningWorker::start(on_event.clone());
    worker.iter().for_each(|worker| worker.post(&format!("qr:{link}")));
    let seconds = if worker.is_some() { LOAD_TIMEOUT_SECONDS } else { 1 };
    (worker, awake_timeout(seconds, Box::new(move || on_event(None))))
}
