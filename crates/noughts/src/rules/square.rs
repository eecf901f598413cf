use std::fmt;

use strum::{IntoStaticStr, VariantArray};

/// The address of a cell. It prints as in links: `a1` is top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// The row, from 0 at the top.
    pub row: u8,
    /// The column, from 0 at the left.
    pub column: u8,
}

impl Square {
    /// The square at a row and a column, both from 0.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The square that comes `index`th in reading order on a board `size` cells wide.
    pub(crate) const fn from_index(index: u8, size: u8) -> Self {
        Self::new(index / size, index % size)
    }

    /// The square's number in reading order, from 0, on a board `size` cells wide.
    pub const fn index(self, size: u8) -> u8 {
        self.row * size + self.column
    }

    /// Every square of a board `size` cells wide, in reading order.
    pub fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size * size).map(move |index| Self::from_index(index, size))
    }

    /// The square after one of the board's eight rotations and reflections, numbered from 0.
    pub fn transformed(self, symmetry: u8, size: u8) -> Self {
        let flip = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { size - 1 - line };
        let (row, column) = (flip(self.row, 1), flip(self.column, 2));
        if symmetry & 4 == 0 { Self::new(row, column) } else { Self::new(column, row) }
    }

    /// Reads a lower-case letter and a row number. The square may lie beyond any board.
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_bytes(text.as_bytes())
    }

    pub(crate) fn parse_bytes(text: &[u8]) -> Option<Self> {
        match *text {
            // Loading a save reads this form for every move of every game.
            [letter @ b'a'..=b'z', row @ b'1'..=b'9'] => Some(Self::new(row - b'1', letter - b'a')),
            [letter @ b'a'..=b'z', b'0'..=b'9', ..] => {
                let row = str::from_utf8(&text[1..]).ok()?.parse::<u32>().ok()?.checked_sub(1);
                let row = row.and_then(|row| u8::try_from(row).ok());
                Some(Self::new(row.unwrap_or(u8::MAX), letter - b'a'))
            }
            _ => None,
        }
    }

    /// On Ultimate's 9x9 grid: the small board, and the cell within it.
    pub fn split(self) -> (Place, Place) {
        (
            Place::at(Self::new(self.row / 3, self.column / 3)),
            Place::at(Self::new(self.row % 3, self.column % 3)),
        )
    }

    /// The square at `cell` within Ultimate's small `board`.
    pub fn join(board: Place, cell: Place) -> Self {
        let (board, cell) = (board.square(), cell.square());
        Self::new(board.row * 3 + cell.row, board.column * 3 + cell.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.column);
        write!(f, "{letter}{}", usize::from(self.row) + 1)
    }
}

/// One of the nine places of a 3x3: a cell, or one of Ultimate's small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Place {
    /// `a1` on a 3x3.
    TopLeft,
    /// `b1` on a 3x3.
    TopMiddle,
    /// `c1` on a 3x3.
    TopRight,
    /// `a2` on a 3x3.
    MiddleLeft,
    /// `b2` on a 3x3.
    Centre,
    /// `c2` on a 3x3.
    MiddleRight,
    /// `a3` on a 3x3.
    BottomLeft,
    /// `b3` on a 3x3.
    BottomMiddle,
    /// `c3` on a 3x3.
    BottomRight,
}

impl Place {
    /// All nine, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The place of `square`, which must lie on a 3x3.
    pub fn at(square: Square) -> Self {
        Self::VARIANTS[usize::from(square.index(3))]
    }

    /// The square at this place on a 3x3.
    pub fn square(self) -> Square {
        Square::from_index(self as u8, 3)
    }

    /// The place's number in reading order, from 0.
    pub fn index(self) -> usize {
        self as usize
    }
}
