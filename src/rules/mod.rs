//! What may be played, and who has won. The only module that knows the shape of a board.

mod grid;
mod line;
mod mark;
mod position;
mod square;
mod ultimate;
mod variant;

pub(crate) use grid::{Grid, THREE_IN_A_ROW};
pub(crate) use line::{Line, Threat};
pub use mark::{Mark, Outcome};
pub use position::Position;
pub(crate) use position::Refusal;
pub(crate) use square::Ninth;
pub use square::Square;
pub(crate) use ultimate::Ultimate;
pub use variant::Variant;
