//! The text form of a game, `key=value&key=value`, which requests, links and saves all use.
//!
//! [`Position`](crate::Position) and [`Game`](crate::Game) read and write it with `parse` and
//! `to_string`. This module is for text that has more keys than theirs.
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
mod text;

pub use error::{NotationError, ParseError, quote};
pub use fields::{Fields, Writer, play_moves, write_moves};
pub(crate) use text::tidy;
