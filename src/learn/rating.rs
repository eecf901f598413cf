//! Elo ratings, for a puzzle and for a player's skill at one game's puzzles.

/// A player who is this far above a puzzle solves it three times in four.
const TARGET_LEAD: u16 = 190;
/// `tanh` over this scale is Elo's curve, on which 400 points are odds of ten to one.
const SCALE: f32 = 347.4;
/// Elo's K-factor. It starts high, so that twenty puzzles find a strong player's level, and is
/// halved after [`HALVING_TRIES`].
const FIRST_STEP: f32 = 300.0;
const LAST_STEP: f32 = 60.0;
const HALVING_TRIES: f32 = 8.0;

/// A puzzle's rating as one of three bands, for making a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rating(pub(crate) u16);

impl Rating {
    /// A new player's rating, for which the easiest puzzles are chosen.
    pub(crate) const NEWCOMER: Self = Self(600);
    /// The floor. A lower rating would give no easier puzzles, and would take longer to recover
    /// from.
    const LOWEST: Self = Self(300);

    /// A puzzle's difficulty. `docs/engine.md` says how it is rated.
    pub(crate) fn difficulty(self) -> Difficulty {
        match self.0 {
            ..700 => Difficulty::Easy,
            700..1000 => Difficulty::Medium,
            1000.. => Difficulty::Hard,
        }
    }

    /// How far a puzzle is from what this player solves three times in four.
    pub(crate) fn distance_from_target(self, puzzle: Self) -> u16 {
        self.0.saturating_sub(TARGET_LEAD).abs_diff(puzzle.0)
    }

    /// The player's new rating after a first try at `puzzle`. `earlier` counts the first tries
    /// before it.
    pub(crate) fn after(self, puzzle: Self, is_solved: bool, earlier: usize) -> Self {
        let lead = f32::from(self.0) - f32::from(puzzle.0);
        let surprise = f32::from(is_solved) - (1.0 + (lead / SCALE).tanh()) / 2.0;
        let step = (FIRST_STEP * HALVING_TRIES / (HALVING_TRIES + earlier as f32)).max(LAST_STEP);
        let rating = (f32::from(self.0) + step * surprise + 0.5) as u16;
        Self(rating.max(Self::LOWEST.0))
    }
}
