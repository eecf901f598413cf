//! Everything that a player reads or hears. The text is in `assets/locales/`; this module
//! chooses the message for a state.

mod board;
mod catalogue;
mod cell;
mod coach;
mod errors;
mod event;
mod friend;
mod games;
mod ladder;
mod learn;
mod lessons;
mod names;
mod packing;
mod review;
mod shown;
mod spoken;
#[cfg(test)]
mod tests;
mod why;

pub(crate) use board::{matrix_rows, read_out};
use catalogue::list;
pub(crate) use catalogue::{Grammar, LANGUAGES, Message, set_language, t};
pub(crate) use cell::{cell_name, cell_tag};
pub(crate) use coach::outcome;
pub(crate) use errors::{action as action_error, typing as typing_error};
pub(crate) use event::event;
pub(crate) use games::{game_title, standing, unscored};
pub(crate) use learn::{attempt_title, daily_result};
pub(crate) use lessons::lesson;
pub(crate) use names::{
    game_name, level_description, level_name, move_entry, notice, opponent_name, place, region,
    rule,
};
pub(crate) use review::{graph_description, review_tag};
pub(crate) use shown::{Shown, headline, shown};
pub(crate) use spoken::spoken;

/// Whole sentences, one after another. Empty ones are left out.
fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .reduce(|first, second| t!("list.sentences", first, second))
        .unwrap_or_default()
}
