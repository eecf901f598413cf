//! What the app does besides drawing: keys, links, focus, sound and the computer.

mod computer;
mod double_tap;
mod focus_rescue;
mod language;
mod links;
mod puzzles;
mod sharing;
mod shortcuts;
mod sound;
mod step_keys;
mod wide_screen;

pub(super) use computer::use_computer;
pub(super) use double_tap::use_double_tap_guard;
pub(super) use focus_rescue::use_focus_rescue;
pub(super) use language::use_language;
pub(super) use links::{take_link, use_links, visit};
pub(super) use puzzles::use_puzzles;
pub(super) use sharing::{LinkOffer, ShareRequest, Sharing, use_sharing};
pub(super) use shortcuts::use_shortcuts;
pub(super) use sound::{SWITCHED_ON, use_sound};
pub(super) use step_keys::use_step_keys;
pub(super) use wide_screen::use_wide_screen;
