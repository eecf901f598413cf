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

pub(crate) use draft::{IllegalPosition, PositionDraft};
pub(crate) use grid::{FOUR_IN_A_ROW, Grid, THREE_IN_A_ROW};
pub(crate) use line::{Line, Threat};
pub(crate) use mark::ByMark;
pub use mark::{Mark, Outcome};
pub(crate) use position::IllegalMove;
pub use position::Position;
pub(crate) use square::Place;
pub use square::Square;
pub(crate) use ultimate::Ultimate;
pub(crate) use vanishing::Vanishing;
pub(crate) use variant::Layout;
pub use variant::Variant;
