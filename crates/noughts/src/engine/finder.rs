//! Finds a move for a request, by its level, a solver or the search.

use fastrand::Rng;

use super::ladder::{RungStyle, style};
use super::levels::choose;
use super::protocol::{Request, write_analysis};
use super::search::{Budget, OPEN_LINE_PLIES, SearchMode, Searcher};
use super::solver::Solver;
use super::verdict::Analysis;
use crate::game::Level;
use crate::notation::Writer;
use crate::rules::Position;

/// For the first `OPENING_PLIES` of Ultimate, Expert may prefer a move that seems up to
/// `OPENING_JITTER` points worse, so that its games vary.
const OPENING_PLIES: usize = 8;
const OPENING_JITTER: i32 = 16;

/// Holds the search's memory from one request to the next.
pub(crate) struct MoveFinder {
    searcher: Searcher,
    clock: fn() -> f64,
}

impl MoveFinder {
    pub(crate) fn new(clock: fn() -> f64) -> Self {
        Self { searcher: Searcher::new(), clock }
    }

    pub(crate) fn now(&self) -> f64 {
        (self.clock)()
    }

    /// The text of the reply, or `None` when the game is over.
    pub(crate) fn reply_to(&mut self, request: &Request) -> Option<String> {
        let (position, strength) = (request.game.position(), request.strength);
        let (solver, mut rng) =
            (Solver::of(position.variant()), Rng::with_seed(request.seed.into()));
        match (request.top.map(|count| count.get().into()), solver) {
            (Some(count), Some(solver)) => return Some(solved(&solver.rank(position, count)?)),
            (Some(count), None) => {
                let (analysis, depth, nodes) =
                    self.searcher.rank(position, count, self.budget(request))?;
                return Some(searched(&analysis, depth, nodes));
            }
            (None, _) => {}
        }
        if let Some((budget, mode)) = self.search_for(request) {
            self.searcher.forget_ranking();
            if request.is_analysis || request.is_proof || strength.level == Level::Ladder {
                self.searcher.forget();
            }
            let result = self.searcher.search(position, budget, mode, &mut rng)?;
            let open_line = (OPEN_LINE_PLIES, result.nodes / 256);
            let analysis = self.searcher.follow(position, &result, open_line, &mut rng);
            // A proof calls every open position even, which would mislead the next search.
            if request.is_proof {
                self.searcher.forget();
            }
            return Some(searched(&analysis, result.depth, result.nodes));
        }
        let square = choose(strength, position, solver, |n| rng.usize(..n))?;
        if strength.level != Level::Expert || position.variant().is_solved_at_once() {
            return Some(Writer::default().value("move", &square).finish());
        }
        Some(solved(&solver?.analyse_move(position, square)?))
    }

    /// Analyses a position from an empty table, so the result is the same on every device whatever
    /// was asked before.
    pub(crate) fn analyse(&mut self, position: &Position, nodes: u64) -> Option<Analysis> {
        if let Some(solver) = Solver::of(position.variant()) {
            return solver.solve(position);
        }
        let rng = &mut Rng::with_seed(0);
        self.searcher.forget();
        let result =
            self.searcher.search(position, Budget::Nodes(nodes), SearchMode::FULL_STRENGTH, rng)?;
        Some(self.searcher.follow(position, &result, (OPEN_LINE_PLIES, nodes / 64), rng))
    }

    fn budget(&self, request: &Request) -> Budget {
        let deadline = self.now() + f64::from(request.milliseconds);
        let until = Budget::Until { deadline, clock: self.clock };
        request.nodes.map_or(until, |nodes| Budget::Nodes(nodes.into()))
    }

    /// How to search, unless the request needs no search.
    fn search_for(&self, request: &Request) -> Option<(Budget, SearchMode)> {
        let variant = request.game.variant();
        match (request.strength.level, style(request.strength.rung, variant)) {
            (Level::Ladder, RungStyle::Searches { nodes, error }) => {
                Some((Budget::Nodes(nodes.into()), SearchMode::Evaluate { error }))
            }
            (Level::Expert, _) if !variant.is_solved() => {
                let is_opening = request.game.cursor() < OPENING_PLIES && !request.game.is_set_up();
                let varies = is_opening && !request.is_analysis;
                let evaluate =
                    SearchMode::Evaluate { error: if varies { OPENING_JITTER } else { 0 } };
                Some((
                    self.budget(request),
                    if request.is_proof { SearchMode::Prove } else { evaluate },
                ))
            }
            _ => None,
        }
    }
}

fn searched(analysis: &Analysis, depth: i32, nodes: u64) -> String {
    let mut reply = Writer::default();
    write_analysis(&mut reply, analysis);
    reply.value("depth", &depth).value("nodes", &nodes).finish()
}

fn solved(analysis: &Analysis) -> String {
    searched(analysis, analysis.line.len() as i32, analysis.outcomes.len() as u64)
}
