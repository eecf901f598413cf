//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Random,
    Easy,
    Medium,
    Expert,
    /// As well as its [`Rung`] says.
    Ladder,
}

/// A step of the Ladder. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rung(u8);

impl Rung {
    pub(crate) const LOWEST: Self = Self(1);
    pub(crate) const HIGHEST: Self = Self(12);
    pub(crate) const COUNT: usize = Self::HIGHEST.0 as usize;

    /// The rung's place on the Ladder, from 0.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl Rung {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    /// The rung that is `by` steps higher or lower, stopping at the Ladder's ends.
    pub(crate) fn moved(self, by: i8) -> Self {
        Self(self.0.saturating_add_signed(by)).clamp(Self::LOWEST, Self::HIGHEST)
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl FromStr for Rung {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse()
            .ok()
            .map(Self)
            .filter(|it| (Self::LOWEST..=Self::HIGHEST).contains(it))
            .ok_or(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strength {
    pub(crate) level: Level,
    /// The rung, which matters only at the level [`Level::Ladder`].
    pub(crate) rung: Rung,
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
