//! The shape of a board, which decides how its cells are named and reached by key.

use noughts::{Place, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    ThreeByThree,
    FiveByFive,
    /// A 3x3 of 3x3 boards.
    Nested,
}

impl Layout {
    pub(crate) fn of(variant: Variant) -> Self {
        match variant {
            Variant::Classic | Variant::Misere | Variant::Vanishing => Self::ThreeByThree,
            Variant::FiveByFive => Self::FiveByFive,
            Variant::Ultimate => Self::Nested,
        }
    }

    /// Whether the nine digits of a number pad can reach every cell.
    pub(crate) fn has_number_pad(self) -> bool {
        match self {
            Self::ThreeByThree | Self::Nested => true,
            Self::FiveByFive => false,
        }
    }
}

/// The digit in this place on a number pad.
pub(crate) fn pad_digit(place: Place) -> char {
    b"789456123"[place.index()].into()
}
