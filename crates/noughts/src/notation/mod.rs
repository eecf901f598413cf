//! The text form of a game, `key=value&key=value`, which requests, links and saves all use.
//!
//! ```
//! use noughts::notation::{Fields, write_moves};
//!
//! let game = Fields("game=ultimate&moves=e5-d4").game().unwrap();
//! assert_eq!(write_moves(game.moves()), "e5-d4");
//! ```

mod board;
mod error;
mod fields;

pub use error::{NotationError, quote};
pub use fields::{Fields, Writer, play_moves, write_moves};
