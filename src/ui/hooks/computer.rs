//! Does the state's current job, and abandons it as soon as the state has another.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use fastrand::Rng;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::computer::{choose, needs_search, read_reply, shallow_search, write_request};
use crate::platform::entropy;
use crate::platform::worker::{self, PendingRequest};
use crate::state::{Action, Job, Task};
use crate::ui::Store;

/// Before the computer moves, so that its move is noticed.
const PAUSE_MS: u32 = 400;
/// Long enough for the tab whose turn it is to play it. If that tab has closed, this one steps in.
const MIRROR_PAUSE_MS: u32 = 4000;
const SEARCH_MS: u32 = 600;
const REVIEW_SEARCH_MS: u32 = 120;
/// How much longer than its search the worker may take, loading included, before it counts as hung.
const GRACE_MS: u32 = 2500;

#[hook]
pub(crate) fn use_computer(store: &Store) {
    let store = store.clone();
    use_memo(store.job(), move |job| job.map(|job| start(store, job)));
}

/// The work goes on for as long as the result is kept.
fn start(store: Store, job: Job) -> impl Any {
    let pause = match job.task {
        Task::Move if store.is_mirroring => MIRROR_PAUSE_MS,
        Task::Move => PAUSE_MS,
        Task::Hint | Task::Review(_) => 0,
    };
    let question = Rc::new(Cell::new(None));
    let asked = Rc::clone(&question);
    (question, Timeout::new(pause, move || asked.set(think(store, job))))
}

fn think(store: Store, job: Job) -> Option<PendingRequest> {
    let level = store.record().setup.level;
    let mut rng = Rng::with_seed(entropy::seed());
    let (game, time) = match job.task {
        Task::Review(index) => (store.game().at(index), REVIEW_SEARCH_MS),
        Task::Move | Task::Hint => (store.game().clone(), SEARCH_MS),
    };
    if job.task == Task::Move && !needs_search(level, game.variant()) {
        store.send(Action::Reply(job, choose(level, game.position(), |n| rng.usize(..n))?));
        return None;
    }
    let request = write_request(&game, time, rng.u32(..));
    let on_reply = move |reply: Option<String>| {
        let searched = reply.and_then(|reply| read_reply(&reply, game.position()));
        let Some(analysis) = searched.or_else(|| shallow_search(game.position())) else { return };
        store.send(match job.task {
            Task::Move => Action::Reply(job, analysis.best),
            Task::Hint | Task::Review(_) => Action::Analysed(job, analysis),
        });
    };
    worker::ask(&request, time + GRACE_MS, Rc::new(on_reply))
}
