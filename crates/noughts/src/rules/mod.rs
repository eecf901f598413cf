//! What may be played, and who has won. The only module that knows the shape of a board.

mod draft;
mod grid;
mod line;
mod mark;
mod position;
mod square;
mod ultimate;
mod vanishing;
mod variant;

pub use draft::{IllegalPosition, PositionDraft};
pub use grid::Grid;
pub(crate) use grid::{FOUR_IN_A_ROW, THREE_IN_A_ROW};
pub use line::{Line, Threat};
pub use mark::{ByMark, Mark, Outcome};
pub use position::{IllegalMove, Position};
pub use square::{Place, Square};
pub use ultimate::Ultimate;
pub use vanishing::Vanishing;
pub use variant::Variant;
