//! What stands around the board at first sight.

mod link_field;
mod notice_bar;
mod prompt;
mod review_steps;
mod score;
mod setup_bar;
mod sides;
mod toolbar;

pub(super) use prompt::Prompt;
pub(super) use score::Score;
pub(super) use setup_bar::SetupBar;
pub(super) use toolbar::Toolbar;
