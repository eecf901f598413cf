//! What stands around the board at first sight.

mod game_chooser;
mod link_field;
mod notice_bar;
mod opponent;
mod prompt;
mod review_graph;
mod review_steps;
mod score;
mod send_buttons;
mod setup_bar;
mod sides;
mod sound_switch;
mod toolbar;
mod why_steps;

pub(super) use link_field::LinkField;
pub(super) use notice_bar::NoticeBar;
pub(super) use prompt::Prompt;
pub(super) use score::Score;
pub(super) use setup_bar::{Header, SetupBar};
pub(super) use sound_switch::SoundSwitch;
pub(super) use toolbar::{HintButton, Toolbar};
pub(super) use why_steps::{ShowWhy, WhySteps};
