//! The few best moves of one position, found a little at a time.

use fastrand::Rng;

use super::alphabeta::Search;
use super::bitboards::Bitboards;
use super::node::Node;
use super::ultimate::UltimateNode;
use super::{Budget, OPEN_LINE_PLIES, Searcher};
use crate::engine::verdict::{Analysis, Continuation, FORCED, Verdict, WIN};
use crate::rules::{Position, Square};

/// The nodes to search for each move of a line. Few are needed, since the table holds most of the
/// answer.
const LINE_NODES: u64 = 3000;
/// The nodes for each move of a forced line. The longest defence is harder to find, but most such
/// searches end early.
const FORCED_LINE_NODES: u64 = 12_000;

#[derive(Clone, Copy)]
pub(super) struct Ranked {
    pub(super) square: Square,
    /// The move's code in the search.
    pub(super) code: u8,
    pub(super) score: i32,
    /// No guess went into the score.
    pub(super) exact: bool,
}

/// The moves in order, as the deepest finished pass ranked them.
pub(super) struct Ranking {
    position: Position,
    /// How many of `moves` have a true score. The rest are only known to be no better.
    pub(super) count: usize,
    /// The moves that win at once, which the search must not be given.
    wins: Vec<Ranked>,
    /// The moves that do not win at once, best first after the first pass.
    pub(super) moves: Vec<Ranked>,
    pub(super) depth: i32,
    /// No guess went into any score.
    pub(super) exact: bool,
}

impl Ranking {
    fn new<N: Node>(position: &Position, root: &N, count: usize) -> Self {
        let mut all = Vec::new();
        root.moves(|code, _| {
            all.push(Ranked { square: N::square(code), code, score: WIN - 1, exact: true })
        });
        let winning: Vec<_> = position.winning_moves().collect();
        let (wins, moves) = all.into_iter().partition(|it| winning.contains(&it.square));
        Self { position: *position, count, wins, moves, depth: 0, exact: false }
    }
}

impl Searcher {
    /// Clears what a ranking has left in the table, which would make the computer's next move
    /// stronger.
    pub(in crate::engine) fn forget_ranking(&mut self) {
        if self.ranking.take().is_some() {
            self.forget();
        }
    }

    /// Ultimate's `count` best moves. It goes on from the last call if that was about the same
    /// position, so several short calls do the work of one long one.
    pub(in crate::engine) fn rank(
        &mut self,
        position: &Position,
        count: usize,
        budget: Budget,
    ) -> Option<Analysis> {
        let boards = Bitboards::of(position.ultimate()?, position.turn());
        let earlier =
            self.ranking.take().filter(|it| it.position == *position && it.count == count);
        let root = UltimateNode::new(boards, self.network.get_mut().ok()?);
        let mut ranking = earlier.unwrap_or_else(|| Ranking::new(position, &root, count));
        let nodes = Search::new(&mut self.table, budget).deepen(&root, &mut ranking);

        let best: Vec<_> = ranking.wins.iter().chain(&ranking.moves).copied().take(count).collect();
        let first = *best.first()?;
        // One move that is sure to draw leaves open whether another wins.
        let verdict = Verdict::from_score(first.score, ranking.exact);
        let depth = ranking.depth as u32;
        self.ranking = Some(ranking);

        let continuation = |Ranked { square, score, exact, .. }| {
            let nodes = if score.abs() >= FORCED { FORCED_LINE_NODES } else { LINE_NODES };
            let line = self.line(
                position,
                (square, score),
                OPEN_LINE_PLIES,
                nodes,
                &mut Rng::with_seed(0),
            );
            Continuation { verdict: Verdict::from_score(score, exact), line }
        };
        let top: Vec<_> = best.into_iter().map(continuation).collect();
        let line = top[0].line.clone();
        Some(Analysis { line, top, depth, nodes, ..Analysis::of_move(first.square, verdict) })
    }
}
