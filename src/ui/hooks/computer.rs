//! Does the state's current job, and abandons it as soon as the state has another.

use std::cell::Cell;
use std::rc::Rc;

use fastrand::Rng;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::computer::{choose, needs_search, read_reply, shallow_search, write_request};
use crate::platform::entropy;
use crate::platform::worker::{self, PendingRequest};
use crate::state::{Action, Job, Task};
use crate::ui::store::Store;

/// Before the computer moves, so that its move is noticed.
const PAUSE_MS: u32 = 400;
/// Long enough for the tab whose turn it is to play it. If that tab has closed, this one steps in.
const MIRROR_PAUSE_MS: u32 = 4000;
const SEARCH_MS: u32 = 600;
const REVIEW_SEARCH_MS: u32 = 120;
/// How much longer than its search the worker may take, loading included, before it counts as hung.
const GRACE_MS: u32 = 2500;

#[hook]
pub(crate) fn use_computer(store: &Store, worker_script: &AttrValue) {
    let (store, worker_script) = (store.clone(), worker_script.clone());
    use_effect_with(store.job(), move |&job| {
        let request = Rc::new(Cell::new(None));
        let timer = job.map(|job| {
            let pause = match job.task {
                Task::Move if store.mode.is_mirroring => MIRROR_PAUSE_MS,
                Task::Move => PAUSE_MS,
                Task::Hint | Task::Review(_) => 0,
            };
            let request = Rc::clone(&request);
            Timeout::new(pause, move || request.set(think(&store, job, &worker_script)))
        });
        // Dropping these stops the timer and the search.
        move || drop((timer, request))
    });
}

fn think(store: &Store, job: Job, worker_script: &str) -> Option<PendingRequest> {
    let level = store.record().setup.level;
    let mut rng = Rng::with_seed(entropy::seed());
    let game = store.game_for(job);
    let time = if let Task::Review(_) = job.task { REVIEW_SEARCH_MS } else { SEARCH_MS };
    if job.task == Task::Move && !needs_search(level, game.variant()) {
        store.send(Action::Reply(job, choose(level, game.position(), |n| rng.usize(..n))?));
        return None;
    }
    let request = write_request(&game, time, rng.u32(..));
    let send = store.sender();
    let on_reply = move |reply: Option<String>| {
        let searched = reply.and_then(|reply| read_reply(&reply, game.position()));
        let Some(analysis) = searched.or_else(|| shallow_search(game.position())) else { return };
        send.emit(match job.task {
            Task::Move => Action::Reply(job, analysis.best),
            Task::Hint | Task::Review(_) => Action::Analysed(job, analysis),
        });
    };
    worker::ask(worker_script, &request, time + GRACE_MS, Rc::new(on_reply))
}
