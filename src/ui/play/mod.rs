//! The Play screen.

mod ending;
mod face;
mod game_chooser;
mod header;
mod level;
mod move_list;
mod panels;
mod players;
mod prompt;
mod sending;
mod sides;
mod toolbar;

use std::mem;

use yew::prelude::*;

use super::board::Board;
use super::parts::{Typing, notice_bar, text_play};
use super::status_panel::StatusPanel;
use super::store::ScreenProps;
use crate::state::play::{Play, check_turn};
use crate::state::{Event, Hint, Panel};
use crate::{view, words};

/// A header, the players, the status, the board, and what goes with a game.
#[component]
pub(super) fn PlayScreen(ScreenProps { screen: play, store }: &ScreenProps<Play>) -> Html {
    let (library, send) = (&store.state.library, &store.send);
    let record = library.current();
    let view = view::play::board(play, library, &store.state.tab);
    let mut caption = words::play::caption(play, &store.state, store.latest.as_ref());
    // The detail goes below the board, where it can be of any length.
    let prompt = prompt::prompt(play, &view, mem::take(&mut caption.detail), store);
    let typing = Typing {
        position: *record.game.position(),
        playable: check_turn(record).into(),
        computer: record.setup().computer(),
        headline: caption.headline.clone(),
        turn_key: format!("{} {}", record.id, record.undo_target().map_or(0, |index| index + 1)),
    };
    // If a friend takes away the focused button, the Enter that was meant for it must not play a cell.
    let is_landing = matches!(&store.latest, Some(Event::Play(it)) if it.is_friends_doing());
    html! {
        <div class="parts">
            { header::header(play, store) }
            { players::players(&view, store) }
            <StatusPanel
                {caption}
                subject={view.subject}
                outcome={view.outcome}
                is_busy={record.awaits_computer() || play.hint == Some(Hint::Requested)}
            />
            <Board {view} keyboard_mode={store.keyboard_mode} send={send.clone()} />
            <div class={classes!("prompt", is_landing.then_some("landing"))} tabindex="-1">
                if play.panel == Some(Panel::MoveList) {
                    { move_list::below_board(&record.game, send) }
                }
                { prompt }
                { notice_bar(&store.state.tab.storage_status, send) }
            </div>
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
