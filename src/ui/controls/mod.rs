//! What stands around the board at first sight.

mod actions;
mod prompt;
mod score;
mod setup;

pub(super) use actions::actions;
pub(super) use prompt::prompt;
pub(super) use score::score;
pub(super) use setup::setup;

use super::Store;
use super::widgets::Choice;
use crate::state::{Action, Setup};

/// A choice that makes one change to the setup. It is the chosen one when that changes nothing.
fn setup_choice(store: &Store, label: impl Into<String>, setup: Setup) -> Choice {
    let is_chosen = setup == store.record().setup;
    Choice { label: label.into(), is_chosen, choose: store.on(Action::ChangeSetup(setup)) }
}
