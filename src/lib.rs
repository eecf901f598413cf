//! Noughts: tic-tac-toe for the web. `docs/architecture.md` is the map of this crate.
//!
//! Imports point one way:
//! `ui → words → view → state → library → learn → coach → computer → notation → game → rules`,
//! and `ui → platform → storage → state`, with `platform` giving `words` its language. Only `ui` and `platform` touch the browser.

#![warn(missing_docs)]

mod computer;
mod game;
mod notation;
mod rules;
#[cfg(test)]
mod testing;

#[cfg(feature = "page")]
mod coach;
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

pub use computer::Engine;
#[cfg(feature = "train")]
pub use computer::train;
pub use rules::{Mark, Outcome, Position, Square, Variant};
#[cfg(feature = "tools")]
pub use tools::run_tool;
#[cfg(feature = "page")]
pub use ui::start;
