//! What may be played, and who has won. The only module that knows the shape of a board.

mod draft;
mod error;
mod grid;
mod line;
mod mark;
mod moves;
mod position;
mod square;
mod ultimate;
mod vanishing;
mod variant;

pub use draft::PositionDraft;
pub use error::{IllegalMove, IllegalPosition, ParseValueError};
pub use grid::Grid;
pub(crate) use grid::{FOUR_IN_A_ROW, THREE_IN_A_ROW};
pub use line::{Line, Threat};
pub use mark::{ByMark, Mark, Outcome};
pub(crate) use moves::bits;
pub use position::Position;
pub use square::{Place, Square};
pub(crate) use ultimate::ALL_NINE;
pub use ultimate::Ultimate;
pub use vanishing::Vanishing;
pub use variant::Variant;
