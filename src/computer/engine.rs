use fastrand::Rng;

use super::ladder::{Style, style};
use super::levels::{choose, needs_worker};
use super::protocol::{Request, write_analysis};
use super::search::{Budget, Manner, Searcher};
use super::solver::analyse_move;
use crate::game::Level;
use crate::notation::Writer;
use crate::rules::Variant;

/// For so many plies Expert may prefer a move that seems up to so many points worse, which is what
/// keeps its games apart.
fn whim(variant: Variant) -> (usize, i32) {
    match variant {
        Variant::Ultimate => (8, 36),
        Variant::FiveByFive => (4, 10),
        // The solver draws lots among equal moves.
        Variant::Classic | Variant::Misere | Variant::Vanishing => (0, 0),
    }
}

/// The computer player behind a text interface, which `docs/engine.md` describes.
///
/// ```
/// let mut engine = noughts::Engine::new(|| 0.0);
/// assert_eq!(engine.answer("game=classic&moves=c3-b2-b3-a3-b1"), "move=c1");
/// ```
pub struct Engine {
    searcher: Searcher,
    clock: fn() -> f64,
}

impl Engine {
    /// Allocates all the memory that a search will use. `clock` gives milliseconds from any start.
    pub fn new(clock: fn() -> f64) -> Self {
        Self { searcher: Searcher::new(), clock }
    }

    /// Answers one request. A bad one gets `error=` and the cause.
    pub fn answer(&mut self, request: &str) -> String {
        let reply = Request::read(request)
            .and_then(|request| self.reply_to(&request).ok_or("The game is over".to_owned()));
        reply.unwrap_or_else(|cause| Writer::default().value("error", &cause).finish())
    }

    fn reply_to(&mut self, request: &Request) -> Option<String> {
        let (position, mut reply) = (request.game.position(), Writer::default());
        let mut rng = Rng::with_seed(request.seed.into());
        let is_asked_of_worker = needs_worker(request.strength, position.variant());
        if !is_asked_of_worker || position.variant().is_solved() {
            let square = choose(request.strength, position, |n| rng.usize(..n))?;
            if is_asked_of_worker && request.strength.level == Level::Expert {
                write_analysis(&mut reply, &analyse_move(position, square)?);
                return Some(reply.finish());
            }
            return Some(reply.value("move", &square).finish());
        }
        if request.is_analysis || request.is_proof || request.strength.level == Level::Ladder {
            self.searcher.forget();
        }
        let (budget, manner) = self.limits(request);
        let report = self.searcher.search(position, budget, manner, &mut rng)?;
        write_analysis(&mut reply, &self.searcher.follow(position, &report, &mut rng));
        Some(reply.value("depth", &report.depth).value("nodes", &report.nodes).finish())
    }

    fn limits(&self, request: &Request) -> (Budget, Manner) {
        if request.strength.level == Level::Ladder
            && let Style::Searches { nodes, error } =
                style(request.strength.rung, request.game.variant())
        {
            return (Budget::Nodes(nodes.into()), Manner::Judging { error });
        }
        let deadline = (self.clock)() + f64::from(request.milliseconds);
        let budget = match request.nodes {
            Some(nodes) => Budget::Nodes(nodes.into()),
            None => Budget::Until { deadline, clock: self.clock },
        };
        let (plies, points) = whim(request.game.variant());
        let varies = !request.is_analysis && request.game.cursor() < plies;
        let judging = Manner::Judging { error: if varies { points } else { 0 } };
        (budget, if request.is_proof { Manner::Proving } else { judging })
    }
}
