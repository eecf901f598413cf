//! Giving a request to the level, the solver or the search that is to answer it.

use fastrand::Rng;

use super::ladder::{Style, style};
use super::levels::choose;
use super::protocol::{Request, write_analysis};
use super::search::{Budget, Manner, Searcher};
use super::solver::Solver;
use crate::game::Level;
use crate::notation::Writer;

/// For so many plies of Ultimate, Expert may prefer a move that seems up to so many points worse,
/// which is what keeps its games apart.
const OPENING_PLIES: usize = 8;
const OPENING_WHIM: i32 = 16;

/// Holds the search's memory from one request to the next.
pub(crate) struct Thinker {
    searcher: Searcher,
    clock: fn() -> f64,
}

impl Thinker {
    pub(crate) fn new(clock: fn() -> f64) -> Self {
        Self { searcher: Searcher::new(), clock }
    }

    /// `None` when the game is over.
    pub(crate) fn reply_to(&mut self, request: &Request) -> Option<String> {
        let (position, strength) = (request.game.position(), request.strength);
        let (mut reply, mut rng) = (Writer::default(), Rng::with_seed(request.seed.into()));
        if let Some((budget, manner)) = self.search_for(request) {
            if request.is_analysis || request.is_proof || strength.level == Level::Ladder {
                self.searcher.forget();
            }
            let report = self.searcher.search(position, budget, manner, &mut rng)?;
            write_analysis(&mut reply, &self.searcher.follow(position, &report, &mut rng));
            return Some(
                reply.value("depth", &report.depth).value("nodes", &report.nodes).finish(),
            );
        }
        let solver = Solver::of(position.variant());
        let square = choose(strength, position, solver, |n| rng.usize(..n))?;
        if strength.level != Level::Expert || position.variant().is_solved_at_once() {
            return Some(reply.value("move", &square).finish());
        }
        let analysis = solver?.analyse_move(position, square)?;
        write_analysis(&mut reply, &analysis);
        Some(
            reply
                .value("depth", &analysis.line.len())
                .value("nodes", &analysis.outcomes.len())
                .finish(),
        )
    }

    /// How to search, unless the request needs no search.
    fn search_for(&self, request: &Request) -> Option<(Budget, Manner)> {
        let variant = request.game.variant();
        match (request.strength.level, style(request.strength.rung, variant)) {
            (Level::Ladder, Style::Searches { nodes, error }) => {
                Some((Budget::Nodes(nodes.into()), Manner::Judging { error }))
            }
            (Level::Expert, _) if !variant.is_solved() => {
                let deadline = (self.clock)() + f64::from(request.milliseconds);
                let budget = match request.nodes {
                    Some(nodes) => Budget::Nodes(nodes.into()),
                    None => Budget::Until { deadline, clock: self.clock },
                };
                let varies = !request.is_analysis && request.game.cursor() < OPENING_PLIES;
                let judging = Manner::Judging { error: if varies { OPENING_WHIM } else { 0 } };
                Some((budget, if request.is_proof { Manner::Proving } else { judging }))
            }
            _ => None,
        }
    }
}
