//! Does the state's current job, and abandons it as soon as the state has another.

use std::cell::Cell;
use std::rc::Rc;

use fastrand::Rng;
use noughts::quick::shallow_search;
use noughts_coach::{Query, Review, answer_in_page, read_answer, write_request};
use yew::prelude::*;

use crate::platform::clock;
use crate::platform::entropy;
use crate::platform::worker::{self, PendingRequest, WorkerCall, WorkerEvent};
use crate::state::{Action, Answer, Job};
use crate::ui::release;
use crate::ui::sender::Sender;

#[hook]
pub(crate) fn use_computer(job: Option<Job>, send: &Sender) {
    let send = send.clone();
    use_effect_with(job, move |job| {
        let search = Rc::new(Cell::new(None));
        let timer = job.clone().map(|job| {
            let search = Rc::clone(&search);
            clock::timeout(job.request.pause_ms, move || search.set(think(job, send)))
        });
        // Dropping these stops the timer and the search.
        move || drop((timer, search))
    });
}

fn think(job: Job, send: Sender) -> Option<PendingRequest> {
    let mut rng = Rng::with_seed(entropy::seed());
    let (game, query) = (&job.request.game, job.request.query);
    if let Some(analysis) = answer_in_page(game, query, &mut rng) {
        send.emit(Action::Answer(job, Answer { analysis, is_fallback: false }));
        return None;
    }
    let request = write_request(game, query, rng.u32(..));
    let on_event = move |event| {
        if let WorkerEvent::Failed = event {
            release::update(&send);
        }
        if let Some(action) = action_for(event, job.clone()) {
            send.emit(action);
        }
    };
    worker::ask(WorkerCall { request, is_brief: query.is_brief(), on_event: Box::new(on_event) })
}

fn action_for(event: WorkerEvent, job: Job) -> Option<Action> {
    let reply = match event {
        WorkerEvent::Delayed => return Some(Action::EngineDelayed(job)),
        WorkerEvent::Reply(reply) => Some(reply),
        WorkerEvent::Failed => None,
    };
    let (game, query) = (&job.request.game, job.request.query);
    if query == Query::Review {
        let review = reply.and_then(|reply| Review::read(&reply, game));
        return Some(Action::ReviewReply(job, review.map(Rc::new)));
    }
    let position = game.position();
    let found = reply.and_then(|reply| read_answer(&reply, position, query));
    let is_fallback = found.is_none();
    let analysis = found.or_else(|| shallow_search(position))?;
    Some(Action::Answer(job, Answer { analysis, is_fallback }))
}
