//! The tuned search for 5x5 and Ultimate. It runs in the worker, never on the page.

mod alphabeta;
mod five;
mod network;
mod node;
#[cfg(test)]
mod tests;
#[cfg(feature = "train")]
pub(crate) mod train;
mod transpositions;
mod ultimate;

use fastrand::Rng;

use super::verdict::{Analysis, Verdict, WIN};
use crate::rules::{Outcome, Position, Square, Variant};
use alphabeta::Search;
use five::FiveNode;
use network::Network;
use transpositions::TranspositionTable;
use ultimate::{Bitboards, UltimateNode};

/// When to stop. Nodes repeat exactly; a deadline gives the same wait on any device.
#[derive(Clone, Copy)]
pub(super) enum Budget {
    Nodes(u64),
    Until { deadline: f64, clock: fn() -> f64 },
}

impl Budget {
    fn is_spent(self, nodes: u64) -> bool {
        match self {
            Self::Nodes(limit) => nodes >= limit,
            Self::Until { deadline, clock } => clock() >= deadline,
        }
    }
}

pub(super) struct Report {
    best: Square,
    score: i32,
    /// No guess went into the score.
    exact: bool,
    pub(super) depth: i32,
    pub(super) nodes: u64,
}

impl Report {
    pub(super) fn analysis(&self) -> Analysis {
        Analysis { best: self.best, verdict: Verdict::from_score(self.score, self.exact) }
    }
}

/// Holds all the memory that any search needs, and what earlier ones have learned.
pub(super) struct Searcher {
    table: TranspositionTable,
    network: Network,
}

impl Searcher {
    pub(super) fn new() -> Self {
        Self { table: TranspositionTable::new(), network: Network::shipped() }
    }

    /// `None` for a game that has the solver instead. `position` must be unfinished.
    pub(super) fn search(
        &mut self,
        position: &Position,
        budget: Budget,
        rng: &mut Rng,
    ) -> Option<Report> {
        let victory = Some(Outcome::Win(position.turn()));
        if let Some((best, _)) = position.successors().find(|(_, next)| next.outcome() == victory) {
            return Some(Report { best, score: WIN - 1, exact: true, depth: 1, nodes: 1 });
        }
        let search = Search::new(&mut self.table, budget);
        match position.variant() {
            Variant::Classic | Variant::Misere => None,
            Variant::FiveByFive => Some(search.run(&FiveNode::new(position), rng)),
            Variant::Ultimate => {
                let boards = Bitboards::new(position.ultimate()?, position.turn());
                Some(search.run(&UltimateNode::new(boards, &self.network), rng))
            }
        }
    }
}
