//! The rules of five kinds of tic-tac-toe, and an engine that plays them.
//!
//! A [`Position`] is a board with a side to move, and a [`Game`] adds the moves that led to it.
//! The [`Engine`] finds a move, and speaks the text that [`notation`] reads and writes.
//!
//! ```
//! use noughts::{Engine, Mark, Position, Variant};
//!
//! let empty = Position::new(Variant::Ultimate, Mark::X);
//! assert_eq!(empty.legal_moves().count(), 81);
//!
//! let mut engine = Engine::new(|| 0.0);
//! assert_eq!(engine.answer("game=classic&moves=a1-a2-b1-b2"), "move=c1");
//! ```

#![warn(missing_docs)]

mod engine;
mod game;
pub mod notation;
mod rules;

pub use engine::{
    Analysis, Annotations, Continuation, Engine, GameCount, Improvement, Remark, Verdict, quick,
};
pub use game::{Game, Level, Rung, Strength};
pub use rules::{
    ByMark, Grid, IllegalMove, IllegalPosition, Line, Mark, Outcome, Place, Position,
    PositionDraft, Square, Threat, Ultimate, Vanishing, Variant,
};
