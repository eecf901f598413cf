#![doc = include_str!("../README.md")]
#![warn(missing_docs, missing_debug_implementations)]

mod engine;
mod game;
pub mod notation;
mod rules;

pub use engine::{
    Analysis, Choice, Continuation, Engine, Limit, SearchOptions, Verdict, quick, review,
};
pub use game::{Game, Level, Rung, Strength};
pub use notation::ParseError;
pub use rules::{
    ByMark, Grid, IllegalMove, IllegalPosition, Line, Mark, Outcome, ParseValueError, Place,
    Position, PositionDraft, Square, Threat, Ultimate, Vanishing, Variant,
};
