//! Gathering the evidence for a review.
//!
//! Every position gets a short search. Then each move that seems to have cost much is checked: a
//! long search looks for a better move, and the two moves get one long search each. Every search
//! is counted in nodes, so a game's review is always the same.
//!
//! That is done twice. The first pass goes back from the end only as far as the game was lost, and
//! settles which move decided it. The second does the rest.

use super::{Annotations, Remark};
use crate::engine::verdict::SMALL_DROP;
use crate::engine::{Analysis, Continuation, Verdict};
use crate::game::Game;
use crate::rules::{ByMark, Mark, Outcome, Square};

const SCAN_NODES: u32 = 100_000;
const SEARCHES_PER_CHECK: usize = 3;
/// How many of a side's moves may be checked. The first pass takes twice as many to find a mistake.
const FIRST_PASS_CHECKS: usize = 5;
const LOSERS_CHECKS: usize = 8;
const OTHERS_CHECKS: usize = 3;
/// A side's moves are checked until so many mistakes are known to be its largest.
const MISTAKES_WANTED: usize = 3;
/// A drop in [`Verdict::expected_result`] that deserves a remark, whoever won.
pub(super) const LARGE_DROP: i32 = 30;
/// With an expected result above this, a game is still open for the side that went on to lose it.
const OPEN: i32 = -20;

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
    /// The loser, during the first pass.
    first_pass_for: Option<Mark>,
    /// The move that decided the game, as the first pass has left it.
    pub(super) deciding: Option<(usize, Remark)>,
    /// The move that is being checked.
    suspect: Option<usize>,
    checks: ByMark<usize>,
    searches: usize,
}

impl Reviewer {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            evidence: vec![Evidence::default(); game.cursor() + 1],
            first_pass_for: loser_of(&game),
            game,
            deciding: None,
            suspect: None,
            checks: ByMark::default(),
            searches: 0,
        }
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
        self.choose_suspect();
        if self.is_done() && self.first_pass_for.is_some() {
            let worst = self.moves_in_pass().filter(|&it| self.checked_drop(it) >= SMALL_DROP);
            let worst = worst.max_by_key(|&it| self.checked_drop(it));
            self.deciding = worst.map(|index| (index, self.deciding_remark(index)));
            self.first_pass_for = None;
            self.choose_suspect();
        }
    }

    pub(super) fn loser(&self) -> Option<Mark> {
        loser_of(&self.game)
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

    /// How many moves come before those that this pass looks at.
    fn start_of_pass(&self) -> usize {
        let was_open = |&index: &usize| {
            self.first_pass_for == Some(self.game.mover(index))
                && self.analysis(index).is_some_and(|it| it.verdict.expected_result() > OPEN)
        };
        (0..self.game.cursor()).rfind(was_open).unwrap_or(0)
    }

    /// The moves that this pass may check.
    fn moves_in_pass(&self) -> impl Iterator<Item = usize> {
        (self.start_of_pass()..self.game.cursor())
            .filter(|&index| self.first_pass_for.is_none_or(|it| it == self.game.mover(index)))
    }

    fn need(&self) -> Option<Need> {
        let is_unseen = |&moves: &usize| self.analysis(moves).is_none() && !self.is_end(moves);
        let scan = || (self.start_of_pass()..self.evidence.len()).rfind(is_unseen).map(Need::Scan);
        self.suspect.and_then(|index| self.need_for(index)).or_else(scan)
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

    /// The drop of a move that is known to have a better one, and otherwise 0.
    fn checked_drop(&self, index: usize) -> i32 {
        self.better(index).map_or(0, |_| self.value_drop(index))
    }

    /// What a move seems to have cost. A short search often sees the harm only after the reply.
    fn suspected_drop(&self, index: usize) -> i32 {
        let after_reply = (index + 2 < self.evidence.len()).then(|| {
            self.verdict_at(index).expected_result() - self.verdict_at(index + 2).expected_result()
        });
        self.value_drop(index).max(after_reply.unwrap_or(0))
    }

    /// Once no search is needed, starts to check the move that seems to have cost most. For the
    /// loser a small drop counts too, since the game may have been lost a little at a time.
    fn choose_suspect(&mut self) {
        let has_mistake = self.moves_in_pass().any(|it| self.checked_drop(it) >= SMALL_DROP);
        let is_suspect = |&index: &usize| {
            let (mover, drop) = (self.game.mover(index), self.suspected_drop(index));
            let (checks, wanted) = match self.first_pass_for {
                Some(_) if has_mistake => (FIRST_PASS_CHECKS, 1),
                Some(_) => (2 * FIRST_PASS_CHECKS, 1),
                None => (self.checks_allowed(mover), MISTAKES_WANTED),
            };
            let is_worse =
                |&it: &usize| self.game.mover(it) == mover && self.checked_drop(it) >= drop;
            self.need_for(index).is_some()
                && self.checks[mover] < checks
                && drop >= if self.loser() == Some(mover) { SMALL_DROP / 2 } else { LARGE_DROP }
                && self.moves_in_pass().filter(is_worse).count() < wanted
        };
        if self.is_done() {
            let suspects = self.moves_in_pass().filter(is_suspect);
            self.suspect = suspects.max_by_key(|&index| self.suspected_drop(index));
            if let Some(index) = self.suspect {
                self.checks[self.game.mover(index)] += 1;
            }
        }
    }
}

fn loser_of(game: &Game) -> Option<Mark> {
    match game.position().outcome()? {
        Outcome::Win(winner) => Some(winner.other()),
        Outcome::Draw => None,
    }
}
