//! Does the state's current job, and abandons it as soon as the state has another.

use std::cell::Cell;
use std::rc::Rc;

use fastrand::Rng;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::computer::{
    Query, Solver, choose, needs_worker, read_move, read_reply, shallow_search, write_request,
};
use crate::platform::entropy;
use crate::platform::worker::{self, News, PendingRequest};
use crate::rules::Position;
use crate::state::{Action, Job, Task};
use crate::ui::store::Store;

/// Before the computer moves, so that its move is noticed.
const PAUSE_MS: u32 = 400;
/// Long enough for the tab whose turn it is to play it. If that tab has closed, this one steps in.
const MIRROR_PAUSE_MS: u32 = 4000;

#[hook]
pub(crate) fn use_computer(store: &Store, worker_script: &AttrValue) {
    let (store, worker_script) = (store.clone(), worker_script.clone());
    use_effect_with(store.job(), move |&job| {
        let request = Rc::new(Cell::new(None));
        let timer = job.map(|job| {
            let pause = match job.task {
                Task::Move if store.mode.is_mirroring => MIRROR_PAUSE_MS,
                Task::Move | Task::Judge => PAUSE_MS,
                Task::Hint | Task::Review(_) | Task::Outcomes(_) | Task::Line(_) => 0,
            };
            let request = Rc::clone(&request);
            Timeout::new(pause, move || request.set(think(&store, job, &worker_script)))
        });
        // Dropping these stops the timer and the search.
        move || drop((timer, request))
    });
}

fn think(store: &Store, job: Job, worker_script: &str) -> Option<PendingRequest> {
    let mut rng = Rng::with_seed(entropy::seed());
    let (game, query) = store.query(rng.u32(..))?;
    let solver = Solver::at_once(game.variant());
    if let Query::Move { strength, .. } = query
        && !needs_worker(strength, game.variant())
    {
        store.send(Action::Reply(
            job,
            choose(strength, game.position(), solver, |n| rng.usize(..n))?,
        ));
        return None;
    }
    if let Some(solver) = solver {
        store.send(Action::Analysed(job, solver.solve(game.position())?));
        return None;
    }
    let (request, send) = (write_request(&game, query), store.sender());
    let tell = move |news| {
        if let Some(action) = action_for(news, job, game.position()) {
            send.emit(action);
        }
    };
    worker::ask(worker_script, &request, Box::new(tell))
}

fn action_for(news: News, job: Job, position: &Position) -> Option<Action> {
    let answer = match news {
        News::Delayed => return Some(Action::EngineDelayed(job)),
        News::Reply(reply) if job.task == Task::Move => {
            read_move(&reply, position).map(|it| Action::Reply(job, it))
        }
        News::Reply(reply) => read_reply(&reply, position).map(|it| Action::Analysed(job, it)),
        News::Failed => None,
    };
    answer.or_else(|| Some(Action::EngineFailed(job, shallow_search(position)?)))
}
