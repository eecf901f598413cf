//! Noughts: tic-tac-toe for the web. `docs/architecture.md` is the map of this crate.
//!
//! Imports point one way:
//! `ui → words → view → state → library → learn → coach → computer → notation → game → rules`,
//! `ui → platform → storage → state` and `engine → coach`, with `platform` giving `words` its
//! language. Only `ui` and `platform` touch the browser.

#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "page"),
    allow(dead_code, unused_imports, reason = "the worker uses only part of each module")
)]

mod coach;
mod computer;
mod engine;
mod game;
mod notation;
mod rules;
#[cfg(test)]
mod testing;

#[cfg(feature = "page")]
mod learn;
#[cfg(feature = "page")]
mod library;
#[cfg(feature = "page")]
mod platform;
#[cfg(feature = "page")]
mod state;
#[cfg(feature = "page")]
mod storage;
#[cfg(feature = "tools")]
mod tools;
#[cfg(feature = "page")]
mod ui;
#[cfg(feature = "page")]
mod view;
#[cfg(feature = "page")]
mod words;

#[cfg(feature = "train")]
pub use computer::train;
pub use engine::Engine;
pub use rules::{Mark, Outcome, Position, Square, Variant};
#[cfg(feature = "tools")]
pub use tools::run_tool;
#[cfg(feature = "page")]
pub use ui::start;
