//! Principal-variation search with iterative deepening. Below the root, nothing allocates.

use fastrand::Rng;

use super::node::{MOVE_SLOTS, Node};
use super::ranking::{Ranked, Ranking};
use super::transpositions::{Bound, EXACT_DEPTH, TableEntry, TranspositionTable};
use super::{Budget, SearchResult};
use crate::engine::verdict::{FORCED, WIN};

/// More than the longest game.
const MOST_PLIES: usize = 84;
const MAX_DEPTH: i32 = 100;

const NO_MOVE: u8 = u8::MAX;
const HISTORY_LIMIT: i32 = 2048;
/// Near the leaves, the search stops at a position whose evaluation beats beta by this margin.
const SAFE_LEAD: i32 = 15;
const SAFE_LEAD_PER_PLY: i32 = 45;
const SAFE_LEAD_DEPTH: i32 = 7;
/// From this depth, a position that the table hardly knows is searched one ply less.
const UNKNOWN_DEPTH: i32 = 4;
/// A move is searched one ply less for each this many points that it seems to be below alpha.
const POINTS_PER_PLY: i32 = 40;
/// Up to this depth, no move at the root is searched less.
const ROOT_FULL_DEPTH: i32 = 3;

pub(super) struct Search<'a> {
    table: &'a mut TranspositionTable,
    budget: Budget,
    /// How often each side's moves have refuted others lately.
    history: [[i32; MOVE_SLOTS]; 2],
    nodes: u64,
    /// Counts the scores that rest on an evaluation. If it is unchanged after a search, that
    /// search's score is a proof.
    guesses: u64,
    next_budget_check: u64,
    stopped: bool,
}

/// A move at the root.
#[derive(Clone, Copy)]
struct RootMove {
    code: u8,
    bias: i32,
}

/// Moves packed under their merit, so that the largest number is the one to try next.
#[derive(Clone)]
struct MoveList {
    packed: [i32; MOVE_SLOTS],
    len: usize,
}

impl MoveList {
    #[inline(always)]
    fn push(&mut self, code: u8, merit: i32) {
        self.packed[self.len % MOVE_SLOTS] = (merit << 8) | i32::from(code);
        self.len += 1;
    }

    /// Brings the best of the untried moves to `index`. A cut-off usually comes before a full sort
    /// would pay.
    #[inline(always)]
    fn select(&mut self, index: usize) -> u8 {
        let mut best = self.packed[index];
        for other in &mut self.packed[index + 1..self.len] {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        self.packed[index] = best;
        best as u8
    }
}

/// The working memory of one ply. Frames are reused, since clearing or copying them is slow in
/// wasm.
#[derive(Clone)]
struct Frame<N> {
    node: N,
    /// The node's evaluation, where the search is selective.
    static_eval: i32,
    moves: MoveList,
}

impl<N: Node> Frame<N> {
    fn stack(root: &N) -> Vec<Self> {
        let moves = MoveList { packed: [0; MOVE_SLOTS], len: 0 };
        vec![Self { node: root.clone(), static_eval: 0, moves }; MOST_PLIES]
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(table: &'a mut TranspositionTable, budget: Budget) -> Self {
        Self {
            table,
            budget,
            history: [[0; MOVE_SLOTS]; 2],
            nodes: 0,
            guesses: 0,
            // The first pass always finishes, so that there is a move to give.
            next_budget_check: u64::MAX,
            stopped: false,
        }
    }

    /// Searches `root`, which must have a move, and none that wins at once. `rng` decides between
    /// equal moves, and gives each a bias of up to `error` points, which counts unless a result is
    /// forced.
    pub(super) fn run<N: Node>(mut self, root: &N, error: i32, rng: &mut Rng) -> SearchResult {
        let mut root_moves = Vec::new();
        root.moves(|code, _| root_moves.push(RootMove { code, bias: rng.i32(0..=error) }));
        rng.shuffle(&mut root_moves);

        let frames = &mut Frame::stack(root);
        let (mut score, mut exact, mut reached) = (0, false, 0);
        for depth in 1..=MAX_DEPTH {
            let guesses = self.guesses;
            let best = self.search_root(root, frames, &mut root_moves, depth);
            if self.stopped {
                // Part of a pass shows that some move wins, but not that all of them lose.
                score = if best > -FORCED { best } else { score };
                break;
            }
            (score, exact, reached) = (best, self.guesses == guesses, depth);
            if exact || WIN - score.abs() <= depth {
                break;
            }
            self.next_budget_check = self.nodes;
        }
        SearchResult {
            best: N::square(root_moves[0].code),
            score,
            exact,
            depth: reached,
            nodes: self.nodes,
        }
    }

    /// Deepens `ranking` as far as the budget allows, and returns the number of nodes searched.
    pub(super) fn deepen<N: Node>(mut self, root: &N, ranking: &mut Ranking) -> u64 {
        let frames = &mut Frame::stack(root);
        let last = ranking.count - 1;

        while !ranking.exact && ranking.depth < MAX_DEPTH {
            if ranking.depth > 0 {
                self.next_budget_check = self.nodes;
            }
            let (mut pass, guesses) = (ranking.moves.clone(), self.guesses);
            for index in 0..pass.len() {
                root.play(pass[index].code, &mut frames[0].node);
                let to_beat = if index > last { pass[last].score } else { -WIN };
                let (order, before) = (index.saturating_sub(last), self.guesses);
                let score = self.search_child(frames, order, ranking.depth, 1, (to_beat, WIN));
                if self.stopped {
                    return self.nodes;
                }
                if score > to_beat {
                    pass[index] = Ranked { score, exact: self.guesses == before, ..pass[index] };
                    let place = pass[..index].iter().position(|it| it.score < score);
                    pass[place.unwrap_or(index)..=index].rotate_right(1);
                }
            }
            (ranking.moves, ranking.exact) = (pass, self.guesses == guesses);
            ranking.depth += 1;
        }
        self.nodes
    }

    /// Moves the best of `root_moves` to the front and returns its score.
    fn search_root<N: Node>(
        &mut self,
        root: &N,
        frames: &mut [Frame<N>],
        root_moves: &mut [RootMove],
        depth: i32,
    ) -> i32 {
        let mut best = -WIN;
        for index in 0..root_moves.len() {
            let RootMove { code, bias } = root_moves[index];
            let to_beat = if best.abs() < FORCED { best + root_moves[0].bias - bias } else { best };
            root.play(code, &mut frames[0].node);
            let score = self.search_child(frames, index, depth - 1, 1, (to_beat, WIN));
            if self.stopped {
                break;
            }
            if score > to_beat {
                best = score;
                root_moves[..=index].rotate_right(1);
            }
        }
        best
    }

    /// The parent's score for the child in `frames[0]`, which is the `index`th in order. Any but
    /// the first is expected to fail, and is tried cheaply.
    #[inline(always)]
    fn search_child<N: Node>(
        &mut self,
        frames: &mut [Frame<N>],
        index: usize,
        depth: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        self.nodes += 1;
        let Frame { node: child, static_eval, .. } = &mut frames[0];
        if let Some(score) = child.settled() {
            return -from_root(score, ply);
        }
        if N::SELECTIVE || depth <= 0 {
            *static_eval = child.evaluate();
        }
        if depth <= 0 {
            self.guesses += 1;
            return -*static_eval;
        }
        if index > 0 {
            let reduction = if N::SELECTIVE && (ply > 1 || depth > ROOT_FULL_DEPTH) {
                reduction(depth, index, alpha + *static_eval)
            } else {
                0
            };
            let mut score = if reduction < depth {
                -self.search(frames, depth - reduction, ply, -alpha - 1, -alpha)
            } else {
                self.guesses += 1;
                -*static_eval
            };
            if score > alpha && reduction > 0 {
                score = -self.search(frames, depth, ply, -alpha - 1, -alpha);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.search(frames, depth, ply, -beta, -alpha)
    }

    /// Searches `frames[0]`.
    fn search<N: Node>(
        &mut self,
        frames: &mut [Frame<N>],
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let [Frame { node, static_eval, moves }, deeper @ ..] = frames else { return 0 };
        if self.is_out_of_budget() {
            return 0;
        }
        let guesses = self.guesses;
        let known = self.table.get(node.key(), depth);
        if let Some(score) = known.and_then(|entry| self.reuse(entry, depth, ply, alpha, beta)) {
            return score;
        }
        let may_prune =
            N::SELECTIVE && depth <= SAFE_LEAD_DEPTH && beta - alpha == 1 && beta.abs() < FORCED;
        if may_prune && *static_eval - (SAFE_LEAD + SAFE_LEAD_PER_PLY * depth) >= beta {
            self.guesses += 1;
            return static_eval.midpoint(beta);
        }
        let is_unknown = known.is_none_or(|entry| i32::from(entry.depth) + 2 < depth);
        let depth = depth - i32::from(N::SELECTIVE && depth >= UNKNOWN_DEPTH && is_unknown);

        let favourite = known.map_or(NO_MOVE, |entry| entry.best);
        moves.len = 0;
        let history = &self.history[node.side()];
        node.moves(
            #[inline(always)]
            |code, merit| {
                let bonus = if code == favourite { 1 << 20 } else { 0 };
                moves.push(code, merit + bonus + history[usize::from(code) % MOVE_SLOTS]);
            },
        );
        // A forced move costs no depth.
        let child_depth = depth - i32::from(moves.len > 1);

        let (mut best, mut best_code) = (-WIN, favourite);
        for index in 0..moves.len {
            let code = moves.select(index);
            let window = (alpha.max(best), beta);
            node.play(code, &mut deeper[0].node);
            let score = self.search_child(deeper, index, child_depth, ply + 1, window);
            if self.stopped {
                return 0;
            }
            if score > window.0 {
                best_code = code;
            }
            best = best.max(score);
            if best >= beta {
                self.reward(node.side(), &moves.packed[..index], code, depth);
                break;
            }
        }

        let entry = TableEntry {
            key: node.key(),
            score: from_root(best, -ply) as i16,
            best: best_code,
            depth: if self.guesses == guesses { EXACT_DEPTH } else { depth as u8 },
            bound: match best {
                _ if best >= beta => Bound::AtLeast,
                _ if best <= alpha => Bound::AtMost,
                _ => Bound::Exactly,
            },
        };
        self.table.put(entry, depth);
        best
    }

    /// The score in `entry`, if it answers this search.
    #[inline(always)]
    fn reuse(
        &mut self,
        entry: TableEntry,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let score = from_root(entry.score.into(), ply);
        let (decides, is_forced) = match entry.bound {
            Bound::Exactly => (true, false),
            Bound::AtLeast => (score >= beta, score >= FORCED),
            Bound::AtMost => (score <= alpha, score <= -FORCED),
        };
        if !decides || (i32::from(entry.depth) < depth && !is_forced) {
            return None;
        }
        self.guesses += u64::from(entry.depth != EXACT_DEPTH && !is_forced);
        Some(score)
    }

    /// Credits the move that cut the search off, at the cost of those tried before it.
    #[inline(always)]
    fn reward(&mut self, side: usize, failed: &[i32], refutation: u8, depth: i32) {
        let step = (depth * depth * 4).min(HISTORY_LIMIT / 4);
        let mut nudge = |code: u8, by: i32| {
            let count = &mut self.history[side][usize::from(code) % MOVE_SLOTS];
            *count += by - *count * step / HISTORY_LIMIT;
        };
        nudge(refutation, step);
        for &packed in failed {
            nudge(packed as u8, -step);
        }
    }

    #[inline(always)]
    fn is_out_of_budget(&mut self) -> bool {
        if self.nodes >= self.next_budget_check {
            self.next_budget_check = self.budget.next_check(self.nodes);
            self.stopped |= self.budget.is_spent(self.nodes);
        }
        self.stopped
    }
}

/// The plies to cut from the `index`th move's first search, if it seems `shortfall` points short.
#[inline(always)]
fn reduction(depth: i32, index: usize, shortfall: i32) -> i32 {
    let lateness = 7 * ((depth + 1).ilog2() * (index + 1).ilog2()) as i32;
    let shortfall = shortfall.clamp(-2 * POINTS_PER_PLY, 4 * POINTS_PER_PLY);
    (POINTS_PER_PLY + lateness + shortfall).max(0) / POINTS_PER_PLY
}

/// Recounts a forced result, found `ply` plies down, from the root.
#[inline(always)]
fn from_root(score: i32, ply: i32) -> i32 {
    if score.abs() >= FORCED { score - ply * score.signum() } else { score }
}
