//! Noughts: tic-tac-toe for the web. `docs/architecture.md` is the map of this app.
//!
//! Imports point one way: `ui → words → view → state → library → learn → notation`, and
//! `ui → platform → storage → state`, with `platform` giving `words` its language. Only `ui` and
//! `platform` touch the browser. The rules and the engine are in the crate [`noughts`].

mod layout;
mod learn;
mod library;
mod notation;
mod platform;
mod state;
mod storage;
#[cfg(test)]
mod testing;
mod ui;
mod view;
mod words;

pub use ui::start;
