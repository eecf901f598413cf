//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::ParseValueError;

/// How the engine chooses its moves.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", parse_err_ty = ParseValueError, parse_err_fn = not_a_level)]
pub enum Level {
    /// It plays any legal move, with equal chances.
    Random,
    /// It takes a win, and only sometimes looks at the reply.
    Easy,
    /// It wins and blocks, but does not see a fork coming.
    Medium,
    /// It plays perfectly, or in Ultimate as well as its search allows.
    Expert,
    /// It plays as well as its [`Rung`] says.
    Ladder,
}

fn not_a_level(_: &str) -> ParseValueError {
    ParseValueError("random, easy, medium, expert or ladder")
}

/// A step of the Ladder. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u8);

impl Rung {
    /// Rung 1, the weakest.
    pub const LOWEST: Self = Self(1);
    /// Rung 12, the strongest.
    pub const HIGHEST: Self = Self(12);
    pub(crate) const COUNT: usize = Self::HIGHEST.0 as usize;

    /// The rung with this number, or `None` unless it is from 1 to 12.
    pub fn new(number: u8) -> Option<Self> {
        Some(Self(number)).filter(|it| (Self::LOWEST..=Self::HIGHEST).contains(it))
    }

    /// The rung's place on the Ladder, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// Every rung, from the lowest.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    /// The rung that is `by` steps higher or lower, stopping at the Ladder's ends.
    pub fn moved(self, by: i8) -> Self {
        Self(self.0.saturating_add_signed(by)).clamp(Self::LOWEST, Self::HIGHEST)
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl FromStr for Rung {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, ParseValueError> {
        text.parse().ok().and_then(Self::new).ok_or(ParseValueError("a rung from 1 to 12"))
    }
}

/// How well the engine plays: a level, with a rung for the Ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// The level.
    pub level: Level,
    /// The rung, which matters only at the level [`Level::Ladder`].
    pub rung: Rung,
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self { level, rung: Rung::LOWEST }
    }
}

impl From<Rung> for Strength {
    fn from(rung: Rung) -> Self {
        Self { level: Level::Ladder, rung }
    }
}
