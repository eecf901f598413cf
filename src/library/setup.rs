//! Who plays, and who starts.

use std::str::FromStr;

use fastrand::Rng;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::{Level, Rung, Strength};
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

/// Who has the other mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Against {
    /// Someone at the same device.
    Person,
    Computer,
    /// Someone at another, by link.
    Friend,
}

/// Whom a score is kept against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opponent {
    Person,
    Computer(Level),
    Friend,
}

impl From<Opponent> for &'static str {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Person => "person",
            Opponent::Computer(level) => level.into(),
            Opponent::Friend => "friend",
        }
    }
}

impl FromStr for Opponent {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "person" => Ok(Self::Person),
            "friend" => Ok(Self::Friend),
            _ => text.parse().map(Self::Computer),
        }
    }
}

/// The players' choices. `level` and `person` are kept while two people play, for next time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) against: Against,
    pub(crate) level: Level,
    pub(crate) rung: Rung,
    /// The person's mark against the computer or a friend.
    pub(crate) person: Mark,
    pub(crate) starter: Starter,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            against: Against::Person,
            level: Level::Random,
            rung: Rung::LOWEST,
            person: Mark::X,
            starter: Starter::X,
        }
    }
}

impl Setup {
    /// The computer's mark, if it plays.
    pub(crate) fn computer(self) -> Option<Mark> {
        (self.against == Against::Computer).then_some(self.person.other())
    }

    pub(crate) fn strength(self) -> Strength {
        if self.level == Level::Ladder { self.rung.into() } else { self.level.into() }
    }

    pub(crate) fn is_on_ladder(self) -> bool {
        self.opponent() == Opponent::Computer(Level::Ladder)
    }

    pub(crate) fn opponent(self) -> Opponent {
        match self.against {
            Against::Person => Opponent::Person,
            Against::Computer => Opponent::Computer(self.level),
            Against::Friend => Opponent::Friend,
        }
    }

    /// The side that the score counts wins and losses for.
    pub(crate) fn home_side(self) -> Mark {
        self.you().unwrap_or(Mark::X)
    }

    /// The mark of the one person at this device, unless there are two.
    pub(crate) fn you(self) -> Option<Mark> {
        (self.against != Against::Person).then_some(self.person)
    }
}
