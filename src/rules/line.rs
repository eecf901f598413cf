use super::{Mark, Ninth, Square};

/// A straight run of cells, given by its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl Line {
    pub(crate) fn contains(self, square: Square) -> bool {
        let offset = |to: Square| {
            (
                i32::from(to.row) - i32::from(self.from.row),
                i32::from(to.column) - i32::from(self.from.column),
            )
        };
        let ((down, across), (rows, columns)) = (offset(square), offset(self.to));
        let along = down * rows + across * columns;
        down * columns == across * rows && (0..=rows * rows + columns * columns).contains(&along)
    }

    /// The same line with each end, taken as a place in a 3x3, moved by `place`.
    pub(super) fn map(self, place: impl Fn(Ninth) -> Square) -> Self {
        Self { from: place(Ninth::at(self.from)), to: place(Ninth::at(self.to)) }
    }
}

/// A line that `mark` would complete by playing `gap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub(crate) mark: Mark,
    pub(crate) gap: Square,
    pub(crate) line: Line,
}
