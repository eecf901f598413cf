//! The engine's typed interface, which sends each question to a level, a solver or the search.

use std::fmt;
use std::num::NonZeroUsize;

use fastrand::Rng;

use super::ladder::{RungStyle, style};
use super::levels::choose;
use super::options::{Limit, SearchOptions};
use super::review::Reviewer;
use super::search::{Budget, OPEN_LINE_PLIES, SearchMode, Searcher};
use super::solver::Solver;
use super::verdict::Analysis;
use crate::game::{Game, Level, Strength};
use crate::rules::IllegalPosition::{self, Finished};
use crate::rules::{Position, PositionDraft, Square};

/// For the first `OPENING_PLIES` of Ultimate, Expert may prefer a move that seems up to
/// `OPENING_JITTER` points worse, so that its games vary.
const OPENING_PLIES: usize = 8;
const OPENING_JITTER: i32 = 16;

/// The computer player. It holds about 10 MB for its search, so make one and keep it.
///
/// Each method that takes a position fails with [`IllegalPosition::Finished`] if the game is over,
/// and with another cause if taking turns cannot lead to that position.
///
/// ```
/// use noughts::{Engine, Limit, Verdict};
///
/// let position = "game=5x5&moves=b2-a1-c2-a5".parse()?;
/// let analysis = Engine::default().search(&position, Limit::Nodes(10_000))?;
/// assert_eq!((analysis.best, analysis.verdict), ("d2".parse()?, Verdict::Win(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    pub(super) searcher: Searcher,
    pub(super) clock: fn() -> f64,
    /// The last review that was asked for, as far as it has come.
    pub(super) reviewer: Option<Reviewer>,
}

/// The move that a level or a rung plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move.
    pub square: Square,
    /// What was found on the way. Only Expert and the rungs that search have this.
    pub analysis: Option<Analysis>,
}

impl From<Analysis> for Choice {
    fn from(analysis: Analysis) -> Self {
        Self { square: analysis.best, analysis: Some(analysis) }
    }
}

/// An engine on the system's clock. A browser has none that Rust can read: use [`Engine::new`].
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
impl Default for Engine {
    fn default() -> Self {
        use std::{sync::LazyLock, time::Instant};
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self::new(|| START.elapsed().as_secs_f64() * 1e3)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine on a clock of your own, which gives milliseconds from any start. A search with a
    /// [`Limit::Time`] ends only if that clock moves.
    pub fn new(clock: fn() -> f64) -> Self {
        Self { searcher: Searcher::new(), clock, reviewer: None }
    }

    /// The best move, with the verdict and the line. Earlier searches have no effect on it.
    pub fn search(
        &mut self,
        position: &Position,
        options: impl Into<SearchOptions>,
    ) -> Result<Analysis, IllegalPosition> {
        self.analyse(position, SearchMode::FULL_STRENGTH, options.into())
    }

    /// Like [`Self::search`], but it looks only for the quickest forced result. If it finds none,
    /// the verdict is `Estimate(0)`.
    pub fn prove(
        &mut self,
        position: &Position,
        options: impl Into<SearchOptions>,
    ) -> Result<Analysis, IllegalPosition> {
        let analysis = self.analyse(position, SearchMode::Prove, options.into());
        // A proof calls every open position even, which would mislead the next search.
        if !position.variant().is_solved() {
            self.searcher.forget();
        }
        analysis
    }

    /// An analysis with the `count` best moves in [`Analysis::top`]. Asked about the same position
    /// again, it goes on from where it stopped.
    pub fn rank(
        &mut self,
        position: &Position,
        count: NonZeroUsize,
        limit: Limit,
    ) -> Result<Analysis, IllegalPosition> {
        check_playable(position)?;
        let analysis = match Solver::of(position.variant()) {
            Some(solver) => solver.rank(position, count.get()).map(with_solver_counts),
            None => self.searcher.rank(position, count.get(), self.budget(limit)),
        };
        analysis.ok_or(Finished)
    }

    /// The move that the page's computer plays at a [`Level`] or on a [`Rung`](crate::Rung). Only
    /// Expert heeds the limit. It varies its opening, and builds on its earlier searches.
    pub fn choose(
        &mut self,
        game: &Game,
        strength: impl Into<Strength>,
        options: impl Into<SearchOptions>,
    ) -> Result<Choice, IllegalPosition> {
        let (position, strength, options) = (game.position(), strength.into(), options.into());
        match (strength.level, style(strength.rung, game.variant())) {
            (Level::Expert, _) if game.variant().is_solved() => self.search(position, options),
            (Level::Expert, _) => {
                let is_opening = game.cursor() < OPENING_PLIES && !game.is_set_up();
                let error = if is_opening { OPENING_JITTER } else { 0 };
                self.run(position, SearchMode::Evaluate { error }, options)
            }
            (Level::Ladder, RungStyle::Searches { nodes, error }) => {
                self.searcher.forget();
                let options = SearchOptions { limit: Limit::Nodes(nodes.into()), ..options };
                self.run(position, SearchMode::Evaluate { error }, options)
            }
            _ => {
                let square = draw_move(position, strength, options.seed)?;
                return Ok(Choice { square, analysis: None });
            }
        }
        .map(Choice::from)
    }

    /// Analyses a position for a review, whose lines get more care than a move's.
    pub(super) fn examine(&mut self, position: &Position, nodes: u64) -> Option<Analysis> {
        if let Some(solver) = Solver::of(position.variant()) {
            return solver.solve(position);
        }
        let rng = &mut Rng::with_seed(0);
        self.searcher.forget();
        let result =
            self.searcher.search(position, Budget::Nodes(nodes), SearchMode::FULL_STRENGTH, rng)?;
        Some(self.searcher.follow(position, &result, (OPEN_LINE_PLIES, nodes / 64), rng))
    }

    /// Solves the position, or else searches it from an empty table.
    fn analyse(
        &mut self,
        position: &Position,
        mode: SearchMode,
        options: SearchOptions,
    ) -> Result<Analysis, IllegalPosition> {
        if let Some(solver) = Solver::of(position.variant()) {
            let best = draw_move(position, Level::Expert.into(), options.seed)?;
            return solver.analyse_move(position, best).map(with_solver_counts).ok_or(Finished);
        }
        self.searcher.forget();
        self.run(position, mode, options)
    }

    fn run(
        &mut self,
        position: &Position,
        mode: SearchMode,
        SearchOptions { limit, seed }: SearchOptions,
    ) -> Result<Analysis, IllegalPosition> {
        let (budget, rng) = (self.budget(limit), &mut Rng::with_seed(seed));
        self.searcher.forget_ranking();
        check_playable(position)?;
        let result = self.searcher.search(position, budget, mode, rng).ok_or(Finished)?;
        Ok(self.searcher.follow(position, &result, (OPEN_LINE_PLIES, result.nodes / 256), rng))
    }

    fn budget(&self, limit: Limit) -> Budget {
        match limit {
            Limit::Nodes(nodes) => Budget::Nodes(nodes),
            Limit::Time(time) => {
                let deadline = (self.clock)() + time.as_secs_f64() * 1e3;
                Budget::Until { deadline, clock: self.clock }
            }
        }
    }
}

/// The solvers and the search know only the positions that taking turns can lead to.
fn check_playable(position: &Position) -> Result<(), IllegalPosition> {
    match position.outcome() {
        Some(_) => Err(Finished),
        None => PositionDraft::of(position).position().map(drop),
    }
}

/// Draws one of the moves that a strength would play, with no search.
fn draw_move(
    position: &Position,
    strength: Strength,
    seed: u64,
) -> Result<Square, IllegalPosition> {
    check_playable(position)?;
    let roll = |count| Rng::with_seed(seed).usize(..count);
    choose(strength, position, Solver::of(position.variant()), roll).ok_or(Finished)
}

fn with_solver_counts(analysis: Analysis) -> Analysis {
    Analysis {
        depth: analysis.line.len() as u32,
        nodes: analysis.outcomes.len() as u64,
        ..analysis
    }
}
