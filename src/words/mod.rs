//! Everything that a player reads or hears. The text is in `assets/locales/`; this module
//! chooses the message for a state. Each screen has a module here, and the rest is shared.

mod board;
mod catalogue;
mod cell;
mod coach;
pub(crate) mod editor;
pub(crate) mod games;
mod general;
pub(crate) mod learn;
mod link;
pub(crate) mod live;
mod moves;
mod names;
pub(crate) mod play;
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod why;

pub(crate) use board::{matrix_rows, read_out, read_out_whole};
use catalogue::List;
pub(crate) use catalogue::{Conjunction, Grammar, LANGUAGES, Message, set_language, t};
pub(crate) use cell::{cell_name, danger};
pub(crate) use coach::outcome;
pub(crate) use general::{notice, refusal, typing_error};
pub(crate) use moves::{cells, move_entry};
pub(crate) use names::{
    around_name, game_name, lesson_name, level_name, opponent_name, place, rule, sub_board,
};
pub(crate) use why::certainty;

use crate::state::{Event, Screen, State};

/// The visible status: a few large words, and a line for what the board cannot show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caption {
    pub(crate) headline: String,
    /// It may be empty.
    pub(crate) detail: String,
}

impl Caption {
    fn new(headline: String, detail: String) -> Self {
        Self { headline, detail }
    }

    /// Any news takes the place of the detail.
    fn with_news(self, news: String) -> Self {
        if news.is_empty() { self } else { Self { detail: news, ..self } }
    }
}

/// What a screen reader is told: the events of one step in order, and then how things stand.
pub(crate) fn spoken(state: &State, events: &[Event]) -> String {
    match &state.screen {
        Screen::Play(play) => play::spoken(play, state, events),
        Screen::Study(study) => study::spoken(study, events),
        Screen::Learn(learn) => learn::spoken(learn, state.library.learning(), events),
        Screen::Games(games) => games::spoken(games, state, events),
        Screen::Editor(screen) => editor::spoken(screen, events),
        Screen::QrCode(code) if code.is_used_up(&state.library) => live::joined(&state.library),
        Screen::QrCode(_) => t!("screen.opened", name = t!("qr.name"), about = t!("qr.about")),
    }
}

/// The open screen's title, by which tabs, bookmarks and the history's entries are told apart.
pub(crate) fn document_title(state: &State) -> String {
    let title = match &state.screen {
        Screen::Play(_) => return t!("app.title"),
        Screen::Study(study) => study::title(study),
        Screen::Learn(learn) => learn::title(learn),
        Screen::Games(_) => t!("panel.games"),
        Screen::Editor(screen) => editor::title(screen),
        Screen::QrCode(_) => t!("qr.name"),
    };
    format!("{title} – {}", t!("app.name"))
}

/// Whole sentences, one after another. Empty ones are left out.
fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    fn add(text: &mut String, second: String) {
        if text.is_empty() {
            *text = second;
        } else if !second.is_empty() {
            *text = t!("list.sentences", first = text, second);
        }
    }
    // The inner function is not generic, so the wasm holds only one copy of it.
    let mut text = String::new();
    for part in parts {
        add(&mut text, part);
    }
    text
}

/// Items whose order is the point, such as a row's cells. No "and" comes between them.
fn sequence(items: Vec<String>) -> String {
    items.into_iter().reduce(|first, second| t!("list.pair", first, second)).unwrap_or_default()
}
