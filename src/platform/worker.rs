//! The engine's web worker, started on first use.
//!
//! This goes through `web_sys` because gloo-worker can neither stop a worker nor hear it fail.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::js_sys::Date;
use web_sys::{MessageEvent, Worker};

/// A download that takes longer than this is worth a word, and longer than this has failed.
const DELAY_MS: u32 = 1000;
const LOAD_PATIENCE_MS: u32 = 45_000;
/// Many times the longest search, even on a slow device.
const SEARCH_PATIENCE_MS: u32 = 10_000;
/// After a silence the worker is left alone this long, so that not every move waits for one.
const REST_MS: f64 = 30_000.0;
/// It is answered at once, which shows that the engine has loaded.
const GREETING: &str = "level=random";

thread_local! {
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
    static RESTING_UNTIL: Cell<f64> = const { Cell::new(0.0) };
}

pub(crate) enum News {
    /// The engine's files have not arrived yet. One of the others will follow.
    Delayed,
    Reply(String),
    Failed,
}

/// A request that the worker is busy with. Dropping it stops the search.
pub(crate) struct PendingRequest {
    call: Rc<Call>,
    _listeners: [EventListener; 2],
}

struct Call {
    /// `None` once it is settled.
    worker: Cell<Option<Worker>>,
    is_loading: Cell<bool>,
    timers: Cell<Vec<Timeout>>,
    tell: Box<dyn Fn(News)>,
}

impl Drop for PendingRequest {
    fn drop(&mut self) {
        self.call.timers.take();
        // A search never yields to hear a message, so the only way to stop it is to end the worker.
        if let Some(worker) = self.call.worker.take() {
            worker.terminate();
        }
    }
}

pub(crate) fn ask(request: &str, tell: Box<dyn Fn(News)>) -> Option<PendingRequest> {
    let idle = IDLE.take();
    let is_loading = idle.is_none();
    let sent = idle.or_else(start).filter(|it| it.post_message(&request.into()).is_ok());
    let Some(worker) = sent else {
        tell(News::Failed);
        return None;
    };
    let call = Rc::new(Call {
        worker: Cell::new(Some(worker.clone())),
        is_loading: Cell::new(is_loading),
        timers: Cell::default(),
        tell,
    });
    call.wait();
    // An error event has no `data`, and the worker posts `null` when its wasm fails.
    let listeners = ["message", "error"].map(|kind| {
        let call = Rc::clone(&call);
        EventListener::new(&worker, kind, move |event| {
            call.hear(event.unchecked_ref::<MessageEvent>().data().as_string());
        })
    });
    Some(PendingRequest { call, _listeners: listeners })
}

impl Call {
    fn wait(self: &Rc<Self>) {
        let after = |ms, act: fn(&Rc<Self>)| {
            let call = Rc::clone(self);
            Timeout::new(ms, move || act(&call))
        };
        self.timers.set(if self.is_loading.get() {
            vec![
                after(DELAY_MS, |it| (it.tell)(News::Delayed)),
                after(LOAD_PATIENCE_MS, Self::give_up),
            ]
        } else {
            vec![after(SEARCH_PATIENCE_MS, Self::give_up)]
        });
    }

    fn give_up(self: &Rc<Self>) {
        RESTING_UNTIL.set(Date::now() + REST_MS);
        self.hear(None);
    }

    fn hear(self: &Rc<Self>, reply: Option<String>) {
        if self.is_loading.replace(false) && reply.is_some() {
            return self.wait();
        }
        self.timers.take();
        let Some(worker) = self.worker.take() else { return };
        match reply {
            Some(_) => IDLE.set(Some(worker)),
            None => worker.terminate(),
        }
        (self.tell)(reply.map_or(News::Failed, News::Reply));
    }
}

fn start() -> Option<Worker> {
    if Date::now() < RESTING_UNTIL.get() {
        return None;
    }
    Worker::new(&super::files::worker_script())
        .ok()
        .filter(|worker| worker.post_message(&GREETING.into()).is_ok())
}
