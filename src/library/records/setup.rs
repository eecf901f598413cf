//! Who plays, and who starts.

use std::str::FromStr;

use fastrand::Rng;
use noughts::{Level, Mark, Rung, Strength};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::library::FriendGame;
use crate::notation::Link;

/// The answer to "Who goes first?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Starter {
    X,
    O,
    Random,
}

impl Starter {
    pub(crate) fn pick(self, rng: &mut Rng) -> Mark {
        match self {
            Self::X => Mark::X,
            Self::O => Mark::O,
            Self::Random => Mark::BOTH[usize::from(rng.bool())],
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

/// Who has the other mark in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Person,
    Computer,
    Friend(FriendGame),
}

impl Opponent {
    pub(crate) fn kind(&self) -> OpponentKind {
        match self {
            Self::Person => OpponentKind::Person,
            Self::Computer => OpponentKind::Computer,
            Self::Friend(_) => OpponentKind::Friend,
        }
    }
}

/// The answer to "Opponent".
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum OpponentKind {
    /// Someone at the same device.
    Person,
    Computer,
    /// Someone at another device, by link.
    Friend,
}

/// The opponent that a score is kept against, with the computer's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ScoreOpponent {
    Person,
    #[strum(transparent)]
    Computer(Level),
    Friend,
}

impl FromStr for ScoreOpponent {
    type Err = noughts::ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "person" => Ok(Self::Person),
            "friend" => Ok(Self::Friend),
            _ => text.parse().map(Self::Computer),
        }
    }
}

/// The opponent, with its rung. A game counts only if this stays the same throughout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpponentStrength {
    pub(crate) against: ScoreOpponent,
    /// The Ladder's rung, or the lowest against any other opponent.
    pub(crate) rung: Rung,
}

/// The players' choices. `level` and `person` are kept while two people play, for next time.
///
/// As a choice, it names a kind of opponent. In a game it holds the [`Opponent`] itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup<O = OpponentKind> {
    pub(crate) opponent: O,
    pub(crate) level: Level,
    pub(crate) rung: Rung,
    /// The person's mark against the computer or a friend.
    pub(crate) person: Mark,
    pub(crate) starter: Starter,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            opponent: OpponentKind::Person,
            level: Level::Random,
            rung: Rung::LOWEST,
            person: Mark::X,
            starter: Starter::X,
        }
    }
}

impl<O> Setup<O> {
    pub(crate) fn with_opponent<P>(&self, opponent: P) -> Setup<P> {
        let &Self { level, rung, person, starter, .. } = self;
        Setup { opponent, level, rung, person, starter }
    }
}

impl Setup {
    /// These choices for a game on one device, where Friend becomes a second person.
    pub(crate) fn local(self) -> Setup<Opponent> {
        self.with_opponent(match self.opponent {
            OpponentKind::Computer => Opponent::Computer,
            OpponentKind::Person | OpponentKind::Friend => Opponent::Person,
        })
    }

    /// The choices that a link brings. Between two people the level and the mark stay as they were.
    pub(crate) fn for_link(self, link: &Link) -> Self {
        let (opponent, Strength { level, rung }) = match link.computer {
            Some(_) => (OpponentKind::Computer, link.strength),
            None => (OpponentKind::Person, self.strength()),
        };
        let person = link.computer.map_or(self.person, Mark::other);
        // Who is to move in a set-up position says nothing of who should begin.
        let starter = if link.game.is_set_up() { self.starter } else { link.game.first().into() };
        Self { opponent, level, rung, person, starter }
    }

    /// The computer's mark, if it plays.
    pub(crate) fn computer(self) -> Option<Mark> {
        (self.opponent == OpponentKind::Computer).then_some(self.person.other())
    }

    pub(crate) fn strength(self) -> Strength {
        if self.level == Level::Ladder { self.rung.into() } else { self.level.into() }
    }

    pub(crate) fn is_on_ladder(self) -> bool {
        self.against() == ScoreOpponent::Computer(Level::Ladder)
    }

    pub(crate) fn against(self) -> ScoreOpponent {
        match self.opponent {
            OpponentKind::Person => ScoreOpponent::Person,
            OpponentKind::Computer => ScoreOpponent::Computer(self.level),
            OpponentKind::Friend => ScoreOpponent::Friend,
        }
    }

    /// These choices on `rung`. Any level but the Ladder gets the lowest.
    pub(crate) fn on_rung(self, rung: Rung) -> Self {
        Self { rung: if self.level == Level::Ladder { rung } else { Rung::LOWEST }, ..self }
    }

    pub(crate) fn opponent_strength(self) -> OpponentStrength {
        let rung = if self.is_on_ladder() { self.rung } else { Rung::LOWEST };
        OpponentStrength { against: self.against(), rung }
    }

    pub(crate) fn with_opponent_strength(
        self,
        OpponentStrength { against, rung }: OpponentStrength,
    ) -> Self {
        match against {
            ScoreOpponent::Computer(level) => {
                Self { opponent: OpponentKind::Computer, level, ..self }.on_rung(rung)
            }
            ScoreOpponent::Person | ScoreOpponent::Friend => {
                Self { opponent: OpponentKind::Person, ..self }
            }
        }
    }

    /// The side that the score counts wins and losses for.
    pub(crate) fn home_side(self) -> Mark {
        self.you().unwrap_or(Mark::X)
    }

    /// The mark of the one person at this device, unless there are two.
    pub(crate) fn you(self) -> Option<Mark> {
        (self.opponent != OpponentKind::Person).then_some(self.person)
    }
}
