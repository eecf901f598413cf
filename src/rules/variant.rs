/// Which game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    /// 3x3; three in a row wins.
    Classic,
    /// 3x3; three in a row loses.
    Misere,
    /// 5x5; four or more in a row wins.
    FiveByFive,
    /// Nine 3x3 boards; each move picks the board for the next.
    Ultimate,
}

impl Variant {
    /// Cells along one side.
    pub(crate) fn size(self) -> u8 {
        match self {
            Self::Classic | Self::Misere => 3,
            Self::FiveByFive => 5,
            Self::Ultimate => 9,
        }
    }

    /// Whether the board is one 3x3, which has few enough positions to solve on the spot.
    pub(crate) fn is_small(self) -> bool {
        self.size() == 3
    }
}
