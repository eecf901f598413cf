//! What the app does besides drawing: keys, links, focus and the computer.

mod computer;
mod double_tap;
mod focus_rescue;
mod links;
mod sharing;
mod shortcuts;

pub(super) use computer::use_computer;
pub(super) use double_tap::use_double_tap_guard;
pub(super) use focus_rescue::use_focus_rescue;
pub(super) use links::{take_link, use_links};
pub(super) use sharing::use_sharing;
pub(super) use shortcuts::use_shortcuts;
