//! The engine's web worker, started on first use.
//!
//! This goes through `web_sys` because gloo-worker can neither stop a worker nor hear it fail.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use wasm_bindgen::JsCast;
use web_sys::js_sys::Date;
use web_sys::{MessageEvent, Worker};

use super::clock;
use super::clock::awake_timeout;

/// The player is told that the engine is still loading after this long.
const DELAY_MS: u32 = 1000;
pub(super) const LOAD_TIMEOUT_SECONDS: u32 = 45;
/// How long to wait for a reply: many times the longest search, even on a slow device.
const SEARCH_TIMEOUT_SECONDS: u32 = 10;
/// After a timeout no worker is started for this long, so that not every move waits for one.
const COOLDOWN_MS: f64 = 30_000.0;
/// A request that is answered at once, which shows that the engine has loaded.
const PING: &str = "level=random";

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
    static COOLDOWN_UNTIL: Cell<f64> = const { Cell::new(0.0) };
}

pub(crate) enum WorkerEvent {
    /// The engine's files have not arrived yet. `Reply` or `Failed` will follow.
    Delayed,
    Reply(String),
    Failed,
}

pub(crate) struct WorkerCall {
    pub(crate) request: String,
    /// A brief call is left to finish when it is cancelled, which keeps the worker and its tables.
    pub(crate) is_brief: bool,
    pub(crate) on_event: Box<dyn Fn(WorkerEvent)>,
}

/// A request that awaits its reply. Dropping it cancels the request.
pub(crate) struct PendingRequest {
    call: Rc<WorkerCall>,
    _delay: Timeout,
}

impl Drop for PendingRequest {
    fn drop(&mut self) {
        // A search never yields to hear a message, so the only way to stop it is to end the worker.
        let is_worth_stopping = |it: &mut Connection| {
            let served = if let WorkerState::Answering(call) = &it.state { call } else { &it.next };
            !self.call.is_brief && served.ptr_eq(&Rc::downgrade(&self.call))
        };
        CONNECTION.with_borrow_mut(|connection| connection.take_if(is_worth_stopping));
    }
}

/// A web worker and its listeners. Dropping it ends the worker.
struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl RunningWorker {
    /// `on_reply` is given each reply, or `None` if the worker has failed.
    fn start(on_reply: Rc<dyn Fn(Option<String>)>) -> Option<Self> {
        let worker = Worker::new(&super::files::address_of("worker-loader.js")).ok()?;
        // An error event has no `data`, and the worker posts `null` when its wasm fails.
        let _listeners = ["message", "error"].map(|kind| {
            let on_reply = Rc::clone(&on_reply);
            EventListener::new(&worker, kind, move |event| {
                on_reply(event.unchecked_ref::<MessageEvent>().data().as_string());
            })
        });
        Some(Self { worker, _listeners })
    }

    fn post(&self, request: &str) {
        // Only a value that cannot be cloned makes this fail.
        let _ = self.worker.post_message(&request.into());
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// A worker with one request. Dropping it cancels that.
pub(crate) struct OwnWorker {
    _worker: Option<RunningWorker>,
    _timeout: Interval,
}

/// Starts a worker for one request, since the engine's may be in the middle of a search. `on_reply`
/// is given `None` on failure.
pub(crate) fn ask_own_worker(request: &str, on_reply: Rc<dyn Fn(Option<String>)>) -> OwnWorker {
    let worker = RunningWorker::start(Rc::clone(&on_reply));
    worker.iter().for_each(|worker| worker.post(request));
    let seconds = if worker.is_some() { LOAD_TIMEOUT_SECONDS } else { 1 };
    OwnWorker {
        _worker: worker,
        _timeout: awake_timeout(seconds, Box::new(move || on_reply(None))),
    }
}

/// The engine's worker. It gets one request at a time, so a cancelled request never waits in its
/// queue.
struct Connection {
    worker: RunningWorker,
    state: WorkerState,
    /// The latest request, until the worker is free for it.
    next: Weak<WorkerCall>,
    timeout: Option<Interval>,
}

enum WorkerState {
    Loading,
    Answering(Weak<WorkerCall>),
    Idle,
}

impl Connection {
    fn open() -> Option<Self> {
        if Date::now() < COOLDOWN_UNTIL.get() {
            return None;
        }
        let worker = RunningWorker::start(Rc::new(on_reply))?;
        let mut connection =
            Self { worker, state: WorkerState::Loading, next: Weak::new(), timeout: None };
        connection.post(PING, LOAD_TIMEOUT_SECONDS);
        Some(connection)
    }

    fn post_next(&mut self) {
        if let WorkerState::Idle = self.state
            && let Some(call) = std::mem::take(&mut self.next).upgrade()
        {
            self.state = WorkerState::Answering(Rc::downgrade(&call));
            self.post(&call.request, SEARCH_TIMEOUT_SECONDS);
        }
    }

    fn post(&mut self, request: &str, timeout_seconds: u32) {
        self.worker.post(request);
        let give_up = || {
            COOLDOWN_UNTIL.set(Date::now() + COOLDOWN_MS);
            on_reply(None);
        };
        self.timeout = Some(awake_timeout(timeout_seconds, Box::new(give_up)));
    }
}

pub(crate) fn ask(call: WorkerCall) -> Option<PendingRequest> {
    let Some(mut connection) = CONNECTION.take().or_else(Connection::open) else {
        (call.on_event)(WorkerEvent::Failed);
        return None;
    };
    let call = Rc::new(call);
    connection.next = Rc::downgrade(&call);
    connection.post_next();
    CONNECTION.set(Some(connection));

    let waiting = Rc::clone(&call);
    let _delay = clock::timeout(DELAY_MS, move || {
        if CONNECTION
            .with_borrow(|it| matches!(it, Some(Connection { state: WorkerState::Loading, .. })))
        {
            (waiting.on_event)(WorkerEvent::Delayed);
        }
    });
    Some(PendingRequest { call, _delay })
}

/// Handles the worker's reply. `None` means that the worker has failed, and ends it.
fn on_reply(reply: Option<String>) {
    let Some(mut connection) = CONNECTION.take() else { return };
    let asker = match std::mem::replace(&mut connection.state, WorkerState::Idle) {
        WorkerState::Answering(call) => call.upgrade(),
        WorkerState::Loading | WorkerState::Idle => None,
    };
    let (listener, event) = match reply {
        Some(reply) => {
            connection.timeout = None;
            connection.post_next();
            CONNECTION.set(Some(connection));
            (asker, WorkerEvent::Reply(reply))
        }
        None => (asker.or(connection.next.upgrade()), WorkerEvent::Failed),
    };
    // This comes last, since the listener may make another request at once.
    if let Some(call) = listener {
        (call.on_event)(event);
    }
}
