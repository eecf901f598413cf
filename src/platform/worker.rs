//! The engine's web worker, started on first use.
//!
//! This goes through `web_sys` because gloo-worker can neither stop a worker nor hear it fail.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::Date;
use web_sys::{MessageEvent, Worker};

/// After a failure the worker is left alone this long, so that not every move waits for a hang.
const REST_AFTER_FAILURE_MS: f64 = 30_000.0;

thread_local! {
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
    static RESTING_UNTIL: Cell<f64> = const { Cell::new(0.0) };
}

/// A request that the worker is busy with. Dropping it stops the search.
pub(crate) struct PendingRequest {
    busy: Rc<Cell<Option<Worker>>>,
    _listeners: [EventListener; 2],
    _deadline: Timeout,
}

impl Drop for PendingRequest {
    fn drop(&mut self) {
        // A search never yields to hear a message, so the only way to stop it is to end the worker.
        if let Some(worker) = self.busy.take() {
            worker.terminate();
        }
    }
}

/// Calls `on_reply` at most once: with `None` if the worker fails, or is silent for `patience_ms`.
pub(crate) fn ask(
    script: &str,
    request: &str,
    patience_ms: u32,
    on_reply: Rc<dyn Fn(Option<String>)>,
) -> Option<PendingRequest> {
    let sent = IDLE
        .take()
        .or_else(|| start(script))
        .filter(|it| it.post_message(&JsValue::from_str(request)).is_ok());
    let Some(worker) = sent else {
        on_reply(None);
        return None;
    };
    let busy = Rc::new(Cell::new(Some(worker.clone())));
    let settle = {
        let busy = Rc::clone(&busy);
        move |reply: Option<String>| {
            let Some(worker) = busy.take() else { return };
            if reply.is_some() {
                IDLE.set(Some(worker));
            } else {
                worker.terminate();
                RESTING_UNTIL.set(Date::now() + REST_AFTER_FAILURE_MS);
            }
            on_reply(reply);
        }
    };
    // An error event has no `data`, and the worker posts `null` when its wasm fails.
    let listeners = ["message", "error"].map(|kind| {
        let settle = settle.clone();
        EventListener::new(&worker, kind, move |event| {
            settle(event.unchecked_ref::<MessageEvent>().data().as_string());
        })
    });
    Some(PendingRequest {
        busy,
        _listeners: listeners,
        _deadline: Timeout::new(patience_ms, move || settle(None)),
    })
}

fn start(script: &str) -> Option<Worker> {
    if Date::now() < RESTING_UNTIL.get() {
        return None;
    }
    Worker::new(script).ok()
}
