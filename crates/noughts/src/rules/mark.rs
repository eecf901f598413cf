use std::fmt;
use std::ops::{Index, IndexMut};

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::ParseValueError;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", parse_err_ty = ParseValueError, parse_err_fn = not_a_mark)]
pub enum Mark {
    /// Crosses.
    #[strum(to_string = "x", serialize = "X")]
    X,
    /// Noughts.
    #[strum(to_string = "o", serialize = "O")]
    O,
}

fn not_a_mark(_: &str) -> ParseValueError {
    ParseValueError("x or o")
}

impl Mark {
    /// X, and then O.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opposing side.
    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByMark<T> {
    /// X's value.
    pub x: T,
    /// O's value.
    pub o: T,
}

impl ByMark<u32> {
    /// A copy in which one side's value is changed. Unlike an index, this stays in registers.
    #[inline]
    pub(super) fn changed(self, mark: Mark, change: impl FnOnce(u32) -> u32) -> Self {
        let Self { x, o } = self;
        if mark == Mark::X { Self { x: change(x), o } } else { Self { x, o: change(o) } }
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Mark),
    /// No move is left and nobody won.
    Draw,
}

/// In words: `X wins`, `O wins` or `Draw`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(mark) => write!(f, "{mark} wins"),
            Self::Draw => write!(f, "Draw"),
        }
    }
}
