use std::fmt;

use strum::{IntoStaticStr, VariantArray};

/// The address of a cell. Its text is its column's letter and its row's number: `a1` is top left,
/// and `e5` is the centre of Ultimate's 9x9 grid.
///
/// ```
/// use noughts::Square;
///
/// assert_eq!("c1".parse(), Ok(Square { row: 0, column: 2 }));
/// assert_eq!(Square::new(4, 4).to_string(), "e5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    #[inline]
    pub(crate) const fn from_index(index: usize, size: u8) -> Self {
        Self::new((index / size as usize) as u8, (index % size as usize) as u8)
    }

    /// The square's number in reading order, from 0, on a board `size` cells wide.
    #[inline]
    pub const fn index(self, size: u8) -> usize {
        self.row as usize * size as usize + self.column as usize
    }

    /// Whether the square lies on a board `size` cells wide.
    #[inline]
    pub(crate) const fn is_within(self, size: u8) -> bool {
        self.row < size && self.column < size
    }

    /// Every square of a board `size` cells wide, in reading order.
    pub fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..usize::from(size).pow(2)).map(move |index| Self::from_index(index, size))
    }

    /// The square after one of the board's eight rotations and reflections, numbered from 0.
    pub fn transformed(self, symmetry: u8, size: u8) -> Self {
        let flip = |line: u8, bit: u8| {
            if symmetry & bit == 0 { line } else { size.wrapping_sub(line).wrapping_sub(1) }
        };
        let (row, column) = (flip(self.row, 1), flip(self.column, 2));
        if symmetry & 4 == 0 { Self::new(row, column) } else { Self::new(column, row) }
    }

    /// Reads a lower-case letter and a row number. Unlike [`str::parse`] it takes a square that is
    /// beyond any board, so that a move there can be refused for that reason.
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

    /// On Ultimate's 9x9 grid: the small board, and the cell within it. A square beyond the grid
    /// counts as the nearest one on it.
    #[inline]
    pub fn split(self) -> (Place, Place) {
        // Every move of Ultimate needs this, and a table is quicker than the divisions.
        const TABLE: [[(Place, Place); 9]; 9] = {
            let (mut table, mut index) = ([[(Place::Centre, Place::Centre); 9]; 9], 0);
            while index < 81 {
                let (row, column) = (index / 9, index % 9);
                table[row][column] = (
                    Place::VARIANTS[row / 3 * 3 + column / 3],
                    Place::VARIANTS[row % 3 * 3 + column % 3],
                );
                index += 1;
            }
            table
        };
        TABLE[usize::from(self.row.min(8))][usize::from(self.column.min(8))]
    }

    /// The square at `cell` within Ultimate's small `board`.
    pub fn join(board: Place, cell: Place) -> Self {
        let (board, cell) = (board.square(), cell.square());
        Self::new(board.row * 3 + cell.row, board.column * 3 + cell.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.column < 26 { char::from(b'a' + self.column) } else { '?' };
        write!(f, "{letter}{}", usize::from(self.row) + 1)
    }
}

/// One of the nine places of a 3x3: a cell, or one of Ultimate's small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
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

    /// The place of `square` on a 3x3, or the nearest if it lies beyond.
    #[inline]
    pub fn at(square: Square) -> Self {
        Self::VARIANTS[Square::new(square.row.min(2), square.column.min(2)).index(3)]
    }

    /// The square at this place on a 3x3.
    pub fn square(self) -> Square {
        Square::from_index(self.index(), 3)
    }

    /// The place's number in reading order, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }
}

/// In words, such as `top left`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&<&str>::from(self).replace('-', " "))
    }
}
