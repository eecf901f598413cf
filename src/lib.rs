//! Noughts: tic-tac-toe for the web. `docs/architecture.md` is the map of this crate.
//!
//! Imports point one way: `ui → speech → state → coach → computer → notation → game → rules`,
//! and `ui → platform`. Only `ui` and `platform` touch the browser.

#![warn(missing_docs)]
// The worker's build has no use for the parts of the shared modules that serve the page.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

mod coach;
mod computer;
mod game;
mod notation;
#[cfg(feature = "page")]
mod platform;
mod rules;
mod speech;
mod state;
#[cfg(test)]
mod testing;
#[cfg(feature = "page")]
mod ui;

pub use computer::Engine;
#[cfg(feature = "train")]
pub use computer::train;
pub use rules::{Mark, Outcome, Position, Square, Variant};
#[cfg(feature = "page")]
pub use ui::start;
