//! Who plays, and who starts.

use std::str::FromStr;

use fastrand::Rng;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::Level;
use crate::rules::Mark;

/// The answer to "Who goes first?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Starter {
    X,
    O,
    Random,
}

impl Starter {
    pub(crate) fn pick(self, coin: &mut Rng) -> Mark {
        match self {
            Self::X => Mark::X,
            Self::O => Mark::O,
            Self::Random => Mark::BOTH[usize::from(coin.bool())],
        }
    }
}

impl From<Mark> for Starter {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

/// Whom a score is kept against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opponent {
    Person,
    Computer(Level),
}

impl From<Opponent> for &'static str {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Person => "person",
            Opponent::Computer(level) => level.into(),
        }
    }
}

impl FromStr for Opponent {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "person" { Ok(Self::Person) } else { text.parse().map(Self::Computer) }
    }
}

/// The players' choices. `level` and `person` are kept while two people play, for next time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) against_computer: bool,
    pub(crate) level: Level,
    /// The person's mark against the computer.
    pub(crate) person: Mark,
    pub(crate) starter: Starter,
}

impl Default for Setup {
    fn default() -> Self {
        Self { against_computer: false, level: Level::Random, person: Mark::X, starter: Starter::X }
    }
}

impl Setup {
    /// The computer's mark, if it plays.
    pub(crate) fn computer(self) -> Option<Mark> {
        self.against_computer.then_some(self.person.other())
    }

    pub(crate) fn opponent(self) -> Opponent {
        if self.against_computer { Opponent::Computer(self.level) } else { Opponent::Person }
    }

    /// The side that the score counts wins and losses for.
    pub(crate) fn home_side(self) -> Mark {
        if self.against_computer { self.person } else { Mark::X }
    }
}
