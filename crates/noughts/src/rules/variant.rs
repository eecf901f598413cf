use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::ParseValueError;

/// Which game is being played.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", parse_err_ty = ParseValueError, parse_err_fn = not_a_variant)]
pub enum Variant {
    /// 3x3; three in a row wins.
    Classic,
    /// 3x3; three in a row loses.
    Misere,
    /// 5x5; four or more in a row wins.
    #[strum(serialize = "5x5")]
    FiveByFive,
    /// Nine 3x3 boards; each move picks the board for the next.
    Ultimate,
    /// 3x3; each player keeps only their three newest marks.
    Vanishing,
}

fn not_a_variant(_: &str) -> ParseValueError {
    ParseValueError("classic, misere, 5x5, ultimate or vanishing")
}

// No `match` on a variant has a wildcard, so the compiler lists what a new one must decide.
impl Variant {
    /// Cells along one side.
    #[inline]
    pub fn size(self) -> u8 {
        match self {
            Self::Classic | Self::Misere | Self::Vanishing => 3,
            Self::FiveByFive => 5,
            Self::Ultimate => 9,
        }
    }

    /// Whether the solver knows the value of every position.
    pub fn is_solved(self) -> bool {
        match self {
            Self::Classic | Self::Misere | Self::FiveByFive | Self::Vanishing => true,
            Self::Ultimate => false,
        }
    }

    /// Whether the solver takes less than a frame, so that the page need not ask the worker.
    pub fn is_solved_at_once(self) -> bool {
        match self {
            Self::Classic | Self::Misere => true,
            Self::FiveByFive | Self::Ultimate | Self::Vanishing => false,
        }
    }

    /// Whether completing a line loses the game.
    #[inline]
    pub fn line_loses(self) -> bool {
        match self {
            Self::Misere => true,
            Self::Classic | Self::FiveByFive | Self::Ultimate | Self::Vanishing => false,
        }
    }
}
