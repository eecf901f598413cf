//! The lessons, in the order in which they are taught. Their words are in `words/lessons.rs`.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Exercise, Goal};
use crate::game::Game;
use crate::notation::play_moves;
use crate::rules::{Mark, Ninth, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lesson {
    Win,
    Block,
    Fork,
    StopFork,
    Opening,
    Sending,
    TakeBoard,
    FreeMove,
    SafeSend,
    Sacrifice,
    Misere,
    FourInARow,
    Vanishing,
}

impl Lesson {
    pub(crate) fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    pub(crate) fn exercise(self) -> Exercise {
        use Variant::{Classic, FiveByFive, Misere, Ultimate, Vanishing};
        let (variant, goal, moves) = match self {
            Self::Win => (Classic, Goal::Win(1), "a1-b1-b2-c1"),
            Self::Block => (Classic, Goal::Hold, "a3-b2-b3"),
            Self::Fork => (Classic, Goal::Win(2), "b2-b1-a1-c3"),
            Self::StopFork => (Classic, Goal::Hold, "a1-b2-c3"),
            Self::Opening => (Classic, Goal::Hold, "c1"),
            Self::Sending => (Ultimate, Goal::SendTo(Ninth::TopRight), "b2"),
            Self::TakeBoard => (Ultimate, Goal::TakeBoard, "d4-b2-e4-e2"),
            Self::FreeMove => (Ultimate, Goal::TakeBoard, "d4-c3-i9-h8-f6-g9-b7-e2-e5"),
            Self::SafeSend => {
                (Ultimate, Goal::GiveNothing, "g2-c6-i8-i4-h1-d1-c1-i3-g8-c4-i2-g4-c2-h4-d3-b7-f3")
            }
            Self::Sacrifice => (
                Ultimate,
                Goal::Win(2),
                "f7-i2-g5-b6-e8-d5-a6-a9-b9-d7-b3-d8-b4-f2-h5-d6-b7-f1-h2-d4-a2-c4-i3-i8-i5-a1-a3-a8-a4-c1-g1-c3-i9-g8-a5-f3",
            ),
            Self::Misere => (Misere, Goal::Hold, "b2-a1-c3-b1-b3-c2"),
            Self::FourInARow => (FiveByFive, Goal::Win(2), "b3-b2-c3-d4"),
            Self::Vanishing => (Vanishing, Goal::Win(1), "a1-a2-b1-c2-b2-a3"),
        };
        let first = Mark::BOTH[moves.split('-').count() % 2];
        let game =
            play_moves(Game::new(variant, first), moves).expect("the tests play every lesson");
        Exercise { game, goal }
    }
}
