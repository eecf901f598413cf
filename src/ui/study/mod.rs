//! The Study screen.

mod controls;
mod graph;
mod remarks;

use yew::prelude::*;

use super::board::Board;
use super::parts::{Typing, icon_button, screen_bar, text_play};
use super::status_panel::StatusPanel;
use super::store::ScreenProps;
use super::widgets::Icon;
use crate::state::study::{Action, Study, Topic, Why};
use crate::words::t;
use crate::{view, words};
use remarks::Remarks;

/// A copy of a game on the board, with the controls to go through it.
#[component]
pub(super) fn StudyScreen(ScreenProps { screen: study, store }: &ScreenProps<Study>) -> Html {
    let (game, send) = (study.game(), &store.send);
    let view = view::study::board(study, store.state.library.settings());
    let is_busy = matches!(study.topic, Topic::Judging { .. })
        || matches!(study.why(), Some(Why::Seeking(_)));
    let share = icon_button(Icon::Share, t!("button.share"), send.on(Action::Share));
    let typing = Typing {
        position: game.position().clone(),
        playable: study.playable(),
        computer: study.computer(),
        headline: words::study::headline(study),
        turn: game.cursor().to_string(),
    };
    html! {
        <div class="parts study">
            { screen_bar(words::study::title(study), share, store) }
            <StatusPanel
                caption={words::study::caption(study, store.latest.as_ref())}
                subject={view.subject}
                outcome={view.outcome}
                {is_busy}
            />
            <Board {view} keys={store.keys} send={send.clone()} />
            { controls::controls(study, store) }
            <div class="side">
                if let Some(review) = study.review() {
                    <Remarks review={review} game={game.clone()} send={send.clone()} />
                }
                { text_play(typing, send) }
            </div>
        </div>
    }
}
