//! What is said while a position is set up.

use super::board::read_out_whole;
use super::cell::content;
use super::link::illegal_position;
use super::moves::whose_turn;
use super::{Caption, game_name, general, place, sentences, sub_board, t};
use crate::state::editor::{Editor, Event};
use crate::state::{self, AppEvent};

pub(crate) fn title(editor: &Editor) -> String {
    t!("screen.title", game = game_name(editor.draft.variant), title = t!("button.set-up"))
}

pub(crate) fn caption(editor: &Editor, latest: Option<&state::Event>) -> Caption {
    let headline = t!("headline.turn.mark", mark = editor.draft.turn);
    Caption::new(headline, t!("editor.about")).with_news(latest.map(news).unwrap_or_default())
}

pub(super) fn spoken(editor: &Editor, events: &[state::Event]) -> String {
    let position = &editor.position;
    let describe = |event: &state::Event| match event {
        state::Event::Editor(Event::Opened) => sentences([
            t!("screen.opened", name = title(editor), about = t!("editor.about")),
            whose_turn(position),
        ]),
        &state::Event::Editor(Event::Tapped(square)) => {
            let (place, content) =
                (place(position.variant(), square), content(position.mark_at(square)));
            sentences([t!("editor.tapped", place, content), whose_turn(position)])
        }
        state::Event::Editor(Event::Changed)
        | state::Event::App(AppEvent::BoardReadOut | AppEvent::Reminder) => {
            sentences([whose_turn(position), read_out_whole(position)])
        }
        event => news(event),
    };
    sentences(events.iter().map(describe))
}

fn news(event: &state::Event) -> String {
    match event {
        state::Event::Editor(Event::Refused(cause)) => illegal_position(*cause),
        &state::Event::Editor(Event::NotSent(mark, board)) => {
            t!("editor.not-sent", mark, other = mark.other(), board = sub_board(board))
        }
        event => general::news(event),
    }
}
