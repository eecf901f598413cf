//! How a position stands, and how play goes on from it.

use std::fmt;

use crate::notation::write_moves;
use crate::rules::{Position, Square};

/// The score of a win on the board. Each ply before a forced win takes one off.
pub(super) const WIN: i32 = 30_000;
/// Scores this far from 0 are forced results; evaluations stay well short of it.
pub(super) const FORCED: i32 = WIN - 200;
/// The expected result of an evaluation is `tanh(score / SCORE_PER_OUTPUT)`.
pub(super) const SCORE_PER_OUTPUT: i32 = 400;
/// The evaluation that is shown as half way from even to won.
const HALF_LEAN: i32 = 300;
/// The percentage points of win chance that a lean of 100 adds, from `scripts/bench chances`.
const CHANCES_PER_LEAN: i32 = 37;

/// A move that lowers the expected result by less than this is about as good as the best.
pub(super) const SMALL_DROP: i32 = 12;

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Proven: a win within this many plies.
    Win(u8),
    /// Proven: best play by both sides draws.
    Draw,
    /// Proven: a loss within this many plies.
    Loss(u8),
    /// A guess, from -99 (all but lost) to 99 (all but won).
    Estimate(i8),
}

impl Verdict {
    /// Converts a score. `exact` says that no evaluation went into it, which proves a draw.
    pub(super) fn from_score(score: i32, exact: bool) -> Self {
        match score {
            FORCED.. => Self::Win((WIN - score) as u8),
            _ if score <= -FORCED => Self::Loss((WIN + score) as u8),
            _ if exact => Self::Draw,
            _ => Self::Estimate((100 * score / (score.abs() + HALF_LEAN)) as i8),
        }
    }
}

/// The short form of the engine's replies: `w3`, `d`, `l4`, or the lean.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "w{plies}"),
            Self::Draw => write!(f, "d"),
            Self::Loss(plies) => write!(f, "l{plies}"),
            Self::Estimate(lean) => write!(f, "{lean}"),
        }
    }
}

impl Verdict {
    /// Reads the short form.
    pub(crate) fn read(text: &str) -> Option<Self> {
        match text.split_at_checked(1)? {
            ("w", plies) => plies.parse().ok().map(Self::Win),
            ("d", "") => Some(Self::Draw),
            ("l", plies) => plies.parse().ok().map(Self::Loss),
            _ => text.parse().ok().filter(|lean| (-99..=99).contains(lean)).map(Self::Estimate),
        }
    }

    /// The verdict for the player who has just moved into this position.
    pub fn for_previous_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
            Self::Estimate(lean) => Self::Estimate(lean.saturating_neg()),
        }
    }

    /// The verdict as one number, from -100 (lost) to 100 (won).
    pub fn lean(self) -> i32 {
        match self {
            Self::Win(_) => 100,
            Self::Draw => 0,
            Self::Loss(_) => -100,
            Self::Estimate(lean) => lean.into(),
        }
    }

    /// The expected result, from -100 to 100. Unlike [`Self::lean`], it hardly changes once a game
    /// is all but decided.
    pub(crate) fn expected_result(self) -> i32 {
        let Self::Estimate(lean) = self else { return self.lean() };
        let score = f32::from(lean) * HALF_LEAN as f32 / (100.0 - f32::from(lean).abs());
        (99.0 * (score / SCORE_PER_OUTPUT as f32).tanh()) as i32
    }

    /// Whether this is so little worse than `best`, if at all, that a review would let it pass.
    /// Where every move loses, one that loses at once does not pass beside one that holds out.
    pub fn is_about_as_good_as(self, best: Self) -> bool {
        best.expected_result() - self.expected_result() < SMALL_DROP
            && !matches!((best, self), (Self::Loss(3..), Self::Loss(..=2)))
    }

    /// The score to expect, in per cent, with a draw as half a win. A proof gives that of best
    /// play, and an estimate what equal players of Ultimate score.
    pub fn chances(self) -> u8 {
        let points_per_lean = if self.is_proven() { 50 } else { CHANCES_PER_LEAN };
        (50 + self.lean() * points_per_lean / 100) as u8
    }

    /// Whether this is a proof, and not an estimate.
    pub fn is_proven(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }
}

/// A best move, and how the position stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The move to play.
    pub best: Square,
    /// How the position stands for the side to move.
    pub verdict: Verdict,
    /// How play may go on, from `best`. It can stop before the game does.
    pub line: Vec<Square>,
    /// What each move leads to. Only a solved game has these.
    pub outcomes: Vec<(Square, Verdict)>,
    /// The few best moves, best first, if they were asked for.
    pub top: Vec<Continuation>,
    /// The plies that an [`Engine`](crate::Engine) searched, or for a solved game those in `line`.
    /// It is 0 in an analysis from anywhere else, as is `nodes`.
    pub depth: u32,
    /// The positions that were searched, or for a solved game the moves that were weighed.
    pub nodes: u64,
}

impl Analysis {
    /// An analysis whose line is only its best move.
    pub fn of_move(best: Square, verdict: Verdict) -> Self {
        let (outcomes, top) = (Vec::new(), Vec::new());
        Self { best, verdict, line: vec![best], outcomes, top, depth: 0, nodes: 0 }
    }
}

/// A move, what it is worth to the mover, and how play may go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// What the move is worth to the side that makes it.
    pub verdict: Verdict,
    /// Never empty.
    pub(super) line: Vec<Square>,
}

impl Continuation {
    /// `None` if `line` is empty.
    pub fn new(verdict: Verdict, line: Vec<Square>) -> Option<Self> {
        (!line.is_empty()).then_some(Self { verdict, line })
    }

    /// The move itself.
    pub fn square(&self) -> Square {
        self.line[0]
    }

    /// How play may go on, starting with the move itself.
    pub fn line(&self) -> &[Square] {
        &self.line
    }

    /// Parses text such as `w3:a1-b2-c3`. `None` unless its line is legal in `position`.
    pub fn read(text: &str, position: &Position) -> Option<Self> {
        let (verdict, line) = text.split_once(':')?;
        Some(Self { verdict: Verdict::read(verdict)?, line: read_line(line, position)? })
    }
}

/// As in `w3:a1-b2-c3`.
impl fmt::Display for Continuation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.verdict, write_moves(&self.line))
    }
}

/// Parses cells joined by `-`. `None` unless there is at least one, and each is legal in turn.
pub(super) fn read_line(text: &str, position: &Position) -> Option<Vec<Square>> {
    let line: Vec<_> = text.split('-').map(Square::parse).collect::<Option<_>>()?;
    line.iter().try_fold(*position, |reached, &square| reached.play(square)).ok()?;
    Some(line)
}
