//! The Study screen.

mod best;
mod controls;
mod graph;
mod lines;
mod other_game;
mod remarks;
mod tree;

use yew::prelude::*;

use super::board::{Board, danger_key};
use super::parts::{Typing, icon_button, screen_bar, text_play};
use super::status_panel::StatusPanel;
use super::store::ScreenProps;
use super::widgets::{Icon, text};
use crate::notation::write_game;
use crate::state::study::{Action, Study, Why};
use crate::words::t;
use crate::{view, words};
use other_game::OtherGame;
use remarks::Remarks;

/// A copy of a game on the board, with what the engine and the review make of it.
#[component]
pub(super) fn StudyScreen(ScreenProps { screen: study, store }: &ScreenProps<Study>) -> Html {
    let (game, send, is_wide) = (study.game(), &store.send, store.state.tab.is_wide);
    let view = view::study::board(study, store.state.library.settings());
    let key = danger_key(&view);
    let share = icon_button(Icon::Share, t!("button.share"), send.on(Action::Share));
    let typing = Typing {
        position: study.shown().position().clone(),
        playable: study.playable(),
        computer: study.computer(),
        headline: words::study::headline(study),
        turn_key: study.shown().cursor().to_string(),
    };
    html! {
        <div class="parts study">
            { screen_bar(words::study::title(study), share, store) }
            <StatusPanel
                caption={words::study::caption(study, store.latest.as_ref())}
                subject={view.subject}
                outcome={view.outcome}
                is_busy={study.wanted_review().is_some() || matches!(study.why, Some(Why::Searching(_)))}
            />
            <Board {view} keyboard_mode={store.keyboard_mode} send={send.clone()} />
            { best::best_moves(study, send) }
            { controls::controls(study, store) }
            <div class="findings">
                { key }
                <p class="summary">{ text(words::study::summary(study)) }</p>
                { lines::line_list(study, send) }
                if let Some(review) = study.review() {
                    <Remarks review={review} game={game.clone()} send={send.clone()} />
                }
                if is_wide {
                    { tree::tree(study, send) }
                }
            </div>
            <div class="side">
                <OtherGame
                    key={study.pastes_opened}
                    game_key={write_game(game)}
                    about={words::study::paste_about(game)}
                    error={words::study::bad_paste(study)}
                    send={send.clone()}
                />
                { text_play(typing, send) }
                if !is_wide {
                    { tree::tree(study, send) }
                }
            </div>
        </div>
    }
}
