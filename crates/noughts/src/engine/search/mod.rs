//! The tuned search: for Ultimate, and for the Ladder in 5x5. It runs only in the worker.

mod alphabeta;
mod bitboards;
mod five;
mod inputs;
mod network;
mod node;
mod ranking;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod train;
mod transpositions;
mod ultimate;

use std::sync::Mutex;

use fastrand::Rng;

use super::lookahead::best_blocks;
use super::verdict::{Analysis, FORCED, Verdict, WIN};
use crate::rules::{Position, Square, Variant};
use alphabeta::Search;
use bitboards::Bitboards;
use five::FiveNode;
use network::Network;
pub(super) use node::mix_hash;
use node::{Exhaustive, Node};
use ranking::Ranking;
use transpositions::TranspositionTable;
use ultimate::UltimateNode;

const NODES_BETWEEN_CLOCK_READS: u64 = 2048;
/// A line that ends in no forced result is followed for this many plies.
pub(super) const OPEN_LINE_PLIES: usize = 6;

/// When a search stops. A node count is repeatable, and a deadline gives the same wait on any
/// device.
#[derive(Clone, Copy)]
pub(super) enum Budget {
    Nodes(u64),
    Until { deadline: f64, clock: fn() -> f64 },
}

impl Budget {
    fn next_check(self, nodes: u64) -> u64 {
        match self {
            Self::Nodes(limit) => limit,
            Self::Until { .. } => nodes + NODES_BETWEEN_CLOCK_READS,
        }
    }

    fn is_spent(self, nodes: u64) -> bool {
        match self {
            Self::Nodes(limit) => nodes >= limit,
            Self::Until { deadline, clock } => clock() >= deadline,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum SearchMode {
    /// It weighs positions, and misjudges each move by up to so many points.
    Evaluate { error: i32 },
    /// It looks only for forced results, and gives one only if no quicker one exists.
    Prove,
}

impl SearchMode {
    pub(super) const FULL_STRENGTH: Self = Self::Evaluate { error: 0 };

    fn run(self, search: Search, root: impl Node, rng: &mut Rng) -> SearchResult {
        match self {
            Self::Evaluate { error } => search.run(&root, error, rng),
            Self::Prove => match search.run(&Exhaustive(root), 0, rng) {
                result if result.exact || WIN - result.score.abs() <= result.depth => result,
                unfinished => SearchResult { score: 0, ..unfinished },
            },
        }
    }
}

pub(super) struct SearchResult {
    pub(super) best: Square,
    score: i32,
    /// No guess went into the score.
    exact: bool,
    pub(super) depth: i32,
    pub(super) nodes: u64,
}

impl SearchResult {
    pub(super) fn verdict(&self) -> Verdict {
        Verdict::from_score(self.score, self.exact)
    }
}

/// Holds all the memory that any search needs, and what earlier ones have learned.
pub(super) struct Searcher {
    table: TranspositionTable,
    /// The `Mutex` is never locked. It only keeps `Engine` `Sync`, despite the network's `RefCell`.
    network: Mutex<Network>,
    ranking: Option<Ranking>,
}

impl Searcher {
    pub(super) fn new() -> Self {
        Self { table: TranspositionTable::new(), network: Network::shipped().into(), ranking: None }
    }

    /// Makes the next search independent of all earlier ones.
    pub(super) fn forget(&mut self) {
        self.table.forget();
    }

    /// Searches a position of Ultimate or 5x5. `None` for any other game, or one that is over.
    pub(super) fn search(
        &mut self,
        position: &Position,
        budget: Budget,
        mode: SearchMode,
        rng: &mut Rng,
    ) -> Option<SearchResult> {
        if let Some(best) = position.winning_moves().next() {
            return Some(SearchResult { best, score: WIN - 1, exact: true, depth: 1, nodes: 1 });
        }
        let search = Search::new(&mut self.table, budget);
        let mut result = match position.variant() {
            _ if position.outcome().is_some() => return None,
            Variant::Classic | Variant::Misere | Variant::Vanishing => return None,
            Variant::FiveByFive => mode.run(search, FiveNode::new(position), rng),
            Variant::Ultimate => {
                let boards = Bitboards::of(position.ultimate()?, position.turn());
                mode.run(search, UltimateNode::new(boards, self.network.get_mut().ok()?), rng)
            }
        };
        if result.verdict() == Verdict::Loss(2) {
            result.best = rng.choice(best_blocks(position, position.legal_moves().collect()))?;
        }
        Some(result)
    }

    /// Adds the main line to a search of `position`. A forced line is followed to its end. For any
    /// other, `open_line` gives the number of plies, and the nodes to search for each.
    pub(super) fn follow(
        &mut self,
        position: &Position,
        result: &SearchResult,
        open_line: (usize, u64),
        rng: &mut Rng,
    ) -> Analysis {
        let is_forced = result.score.abs() >= FORCED;
        let (plies, nodes) =
            if is_forced { (usize::MAX, result.nodes / 8 + 10_000) } else { open_line };
        let line = self.line(position, (result.best, result.score), plies, nodes, rng);
        let (depth, nodes) = (result.depth as u32, result.nodes);
        Analysis { line, depth, nodes, ..Analysis::of_move(result.best, result.verdict()) }
    }

    /// How play goes on from a move and its score, by short searches that build on the table.
    fn line(
        &mut self,
        position: &Position,
        (first, mut score): (Square, i32),
        plies: usize,
        nodes: u64,
        rng: &mut Rng,
    ) -> Vec<Square> {
        let is_forced = score.abs() >= FORCED;
        let (mut line, mut reached) = (vec![first], position.play(first));
        while let Ok(position) = &reached
            && line.len() < plies
            && let Some(next) =
                self.search(position, Budget::Nodes(nodes), SearchMode::FULL_STRENGTH, rng)
        {
            // A proven line ends here, since the next move is not proven to continue it.
            if is_forced && -next.score * score.signum() <= score.abs() {
                break;
            }
            line.push(next.best);
            (score, reached) = (next.score, position.play(next.best));
        }
        line
    }
}
