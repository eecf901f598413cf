//! What the app does on every screen besides drawing: keys, focus, the language and the computer.

mod composition;
mod computer;
mod double_tap;
mod focus_rescue;
mod language;
mod listeners;
mod near_view;
mod shortcuts;
mod timeout;
mod wide_screen;

pub(super) use composition::use_composition_guard;
pub(super) use computer::use_computer;
pub(super) use double_tap::use_double_tap_guard;
pub(super) use focus_rescue::use_focus_rescue;
pub(super) use language::{choose_language, use_language_choice};
pub(super) use near_view::use_has_come_near;
pub(super) use shortcuts::{KeyboardMode, use_shortcuts};
pub(super) use timeout::use_timeout;
pub(super) use wide_screen::{is_window_wide, use_window_width};
