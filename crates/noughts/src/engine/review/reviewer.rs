//! Gathering the evidence for a review.
//!
//! Every position gets a short search. Then each move that seems to have cost much is checked: a
//! long search looks for a better move, and the two moves get one long search each. Every search
//! is counted in nodes, so a game's review is always the same.

use super::Annotations;
use crate::engine::{Analysis, Continuation, Verdict};
use crate::game::Game;
use crate::rules::{ByMark, Mark, Outcome, Square};

const SCAN_NODES: u32 = 100_000;
const SEARCHES_PER_CHECK: usize = 3;
/// How many of a side's moves may be checked.
const LOSERS_CHECKS: usize = 7;
const OTHERS_CHECKS: usize = 3;
/// The most mistakes to name for one side, in a game that is not solved.
pub(super) const MISTAKES_NAMED: usize = 3;
/// A drop in [`Verdict::expected_result`] that deserves a remark, whoever won.
pub(super) const LARGE_DROP: i32 = 30;
/// With an expected result this low, a game counts as lost.
const LOST: i32 = -50;

/// What is known of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Evidence {
    analysis: Option<Analysis>,
    /// The analysis is a long search, or a proof.
    is_deep: bool,
    /// The position's best move, judged by a long search of the position after it.
    best_move: Option<Continuation>,
}

#[derive(Clone, Copy)]
enum Need {
    Scan(usize),
    Deepen(usize),
    TryBest(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reviewer {
    pub(crate) game: Game,
    /// One item for the start, and one after each move.
    evidence: Vec<Evidence>,
    /// The move that is being checked.
    suspect: Option<usize>,
    checks: ByMark<usize>,
    searches: usize,
}

impl Reviewer {
    pub(crate) fn new(game: Game) -> Self {
        let evidence = vec![Evidence::default(); game.cursor() + 1];
        Self { game, evidence, suspect: None, checks: ByMark::default(), searches: 0 }
    }

    /// Estimates the progress in per cent. The number of moves to check is not known in advance.
    pub(super) fn percent_done(&self) -> usize {
        let checks: usize = Mark::BOTH.map(|mark| self.checks_allowed(mark)).iter().sum();
        (100 * self.searches / (self.evidence.len() + SEARCHES_PER_CHECK * checks)).min(99)
    }

    pub(super) fn is_done(&self) -> bool {
        self.need().is_none()
    }

    /// The position to analyse next, and with how many nodes.
    pub(crate) fn pending(&self) -> Option<(Game, u32)> {
        Some(match self.need()? {
            Need::Scan(moves) => (self.game.at(moves), SCAN_NODES),
            Need::Deepen(moves) => (self.game.at(moves), Annotations::CHECK_NODES),
            Need::TryBest(moves) => (self.after_best(moves)?, Annotations::CHECK_NODES),
        })
    }

    /// Takes the analysis of the pending position.
    pub(crate) fn take(&mut self, analysis: Analysis) {
        match self.need() {
            Some(need @ (Need::Scan(moves) | Need::Deepen(moves))) => {
                let is_proven = analysis.verdict.is_proven();
                let ends_game = self.game.at(moves).followed_by(&[analysis.best]).is_over();
                // A move that ends the game and is no proven win has drawn it.
                let verdict = if is_proven { analysis.verdict } else { Verdict::Draw };
                self.evidence[moves] = Evidence {
                    is_deep: is_proven || matches!(need, Need::Deepen(_)),
                    best_move: (is_proven || ends_game)
                        .then(|| Continuation { verdict, line: analysis.line.clone() }),
                    analysis: Some(analysis),
                };
            }
            Some(Need::TryBest(moves)) => {
                let best = self.analysis(moves).map(|it| it.best);
                self.evidence[moves].best_move = Some(Continuation {
                    verdict: analysis.verdict.for_previous_mover(),
                    line: best.into_iter().chain(analysis.line).collect(),
                });
            }
            None => return,
        }
        self.searches += 1;
        if self.is_done() {
            let unchecked_turn = || self.turning_point().filter(|&it| self.need_for(it).is_some());
            self.suspect = self.next_suspect().or_else(unchecked_turn);
            if let Some(index) = self.suspect {
                self.checks[self.game.mover(index)] += 1;
            }
        }
    }

    pub(super) fn loser(&self) -> Option<Mark> {
        match self.game.position().outcome()? {
            Outcome::Win(winner) => Some(winner.other()),
            Outcome::Draw => None,
        }
    }

    /// The loser's last move from a position that did not count as lost.
    pub(super) fn turning_point(&self) -> Option<usize> {
        let had_hope = |&index: &usize| {
            self.loser() == Some(self.game.mover(index))
                && self.verdict_at(index).expected_result() > LOST
        };
        (0..self.game.cursor()).rfind(had_hope)
    }

    pub(super) fn analysis(&self, moves: usize) -> Option<&Analysis> {
        self.evidence[moves].analysis.as_ref()
    }

    /// The verdict for the side to move after `moves` moves.
    pub(super) fn verdict_at(&self, moves: usize) -> Verdict {
        match (self.analysis(moves), self.loser()) {
            (Some(analysis), _) => analysis.verdict,
            (None, None) => Verdict::Draw,
            (None, Some(loser)) if loser == self.game.mover(moves) => Verdict::Loss(0),
            (None, Some(_)) => Verdict::Win(0),
        }
    }

    /// What the move that was played is worth to the mover.
    pub(super) fn played(&self, index: usize) -> Verdict {
        self.verdict_at(index + 1).for_previous_mover()
    }

    pub(super) fn played_line(&self, index: usize) -> Continuation {
        let replies: &[Square] = self.analysis(index + 1).map_or(&[], |it| &it.line);
        let line = [&[self.game.moves()[index]], replies].concat();
        Continuation { verdict: self.played(index), line }
    }

    /// What the best move is worth, if it is another move and both have been checked.
    pub(super) fn better(&self, index: usize) -> Option<Verdict> {
        self.better_line(index).map(|it| it.verdict)
    }

    pub(super) fn better_line(&self, index: usize) -> Option<Continuation> {
        let is_checked = !self.was_best(index) && self.need_for(index).is_none();
        self.evidence[index].best_move.as_ref().filter(|_| is_checked).cloned()
    }

    /// How far the expected result dropped with a move, by the deepest search so far.
    pub(super) fn value_drop(&self, index: usize) -> i32 {
        self.better(index).unwrap_or(self.verdict_at(index)).expected_result()
            - self.played(index).expected_result()
    }

    pub(super) fn was_best(&self, index: usize) -> bool {
        self.analysis(index).is_some_and(|analysis| analysis.best == self.game.moves()[index])
    }

    fn after_best(&self, moves: usize) -> Option<Game> {
        Some(self.game.at(moves).followed_by(&[self.analysis(moves)?.best]))
    }

    fn is_end(&self, moves: usize) -> bool {
        moves == self.game.cursor() && self.game.is_over()
    }

    fn need(&self) -> Option<Need> {
        let unseen =
            (0..self.evidence.len()).find(|&it| self.analysis(it).is_none() && !self.is_end(it));
        unseen.map(Need::Scan).or_else(|| self.need_for(self.suspect?))
    }

    /// The next search that is needed to check a move. `None` once it is checked.
    fn need_for(&self, index: usize) -> Option<Need> {
        if !self.evidence[index].is_deep {
            Some(Need::Deepen(index))
        } else if self.was_best(index) {
            None
        } else if !self.evidence[index + 1].is_deep && !self.is_end(index + 1) {
            Some(Need::Deepen(index + 1))
        } else {
            self.evidence[index].best_move.is_none().then_some(Need::TryBest(index))
        }
    }

    fn checks_allowed(&self, mark: Mark) -> usize {
        if self.loser() == Some(mark) { LOSERS_CHECKS } else { OTHERS_CHECKS }
    }

    /// The unchecked move with the largest drop. For the loser any drop counts, since the game may
    /// have been lost a little at a time.
    fn next_suspect(&self) -> Option<usize> {
        let moves = || 0..self.game.cursor();
        let is_suspect = |&index: &usize| {
            let (mover, value_drop) = (self.game.mover(index), self.value_drop(index));
            let is_worse = |&other: &usize| {
                self.game.mover(other) == mover
                    && self.better(other).is_some()
                    && self.value_drop(other) >= value_drop
            };
            self.need_for(index).is_some()
                && self.checks[mover] < self.checks_allowed(mover)
                && value_drop >= if self.loser() == Some(mover) { 1 } else { LARGE_DROP }
                && moves().filter(is_worse).count() < MISTAKES_NAMED
        };
        moves().filter(is_suspect).max_by_key(|&index| self.value_drop(index))
    }
}
