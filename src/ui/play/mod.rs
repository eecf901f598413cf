//! The Play screen.

mod game_chooser;
mod header;
mod move_list;
mod opponent;
mod panels;
mod prompt;
mod score;
mod sides;
mod toolbar;

use yew::prelude::*;

use super::board::Board;
use super::parts::{Typing, text_play};
use super::status_panel::StatusPanel;
use super::store::ScreenProps;
use crate::state::Hint;
use crate::state::play::{Play, check_turn};
use crate::{view, words};

/// A header, the status, the board, and what goes with a game.
#[component]
pub(super) fn PlayScreen(ScreenProps { screen: play, store }: &ScreenProps<Play>) -> Html {
    let (library, send) = (&store.state.library, &store.send);
    let record = library.current();
    let view = view::play::board(play, library);
    let caption = words::play::caption(play, library, store.latest.as_ref());
    let typing = Typing {
        position: record.game.position().clone(),
        playable: check_turn(record).into(),
        computer: record.setup().computer(),
        headline: caption.headline.clone(),
        turn_key: format!("{} {}", record.id, record.undo_target().map_or(0, |index| index + 1)),
    };
    html! {
        <div class="parts">
            { header::header(play, store) }
            <StatusPanel
                is_rule={caption.detail == words::rule(record.game.variant())}
                {caption}
                subject={view.subject}
                outcome={view.outcome}
                is_busy={record.awaits_computer() || play.hint == Some(Hint::Requested)}
            />
            <Board {view} keyboard_mode={store.keyboard_mode} send={send.clone()} />
            { prompt::prompt(play, store) }
            { score::score(play, library, send) }
            { toolbar::toolbar(library, send) }
            // The elements are the same at every size, so turning a tablet loses no typed text.
            if let Some(panels) = panels::panels(play, store) {
                { panels }
            }
            <div class="side">
                if store.state.tab.is_wide {
                    { move_list::beside_board(&record.game, send) }
                }
                { text_play(typing, send) }
            </div>
        </div>
    }
}
