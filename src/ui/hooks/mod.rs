//! What the app does besides drawing: keys, links, focus and the computer.

mod computer;
mod focus_rescue;
mod links;
mod shortcuts;
mod warm_up;

pub(super) use computer::use_computer;
pub(super) use focus_rescue::use_focus_rescue;
pub(super) use links::{take_link, use_links};
pub(super) use shortcuts::use_shortcuts;
pub(super) use warm_up::use_warm_up;
