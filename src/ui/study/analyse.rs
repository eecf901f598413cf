//! The Analyse part: the engine's view of the position, and the ways to another one.

use yew::prelude::*;

use super::cards::{restart_button, review_line_button};
use super::other_game::OtherGame;
use super::{best, lines, news, steps, story, tree};
use crate::library::{SettingChange, Switch};
use crate::notation::write_game;
use crate::state;
use crate::state::Input;
use crate::state::study::{Action, Activity, BestMovesState, Event, PlayOnOpponent, Study};
use crate::ui::board::danger_key;
use crate::ui::parts::{icon_pill, keyed_button, pill};
use crate::ui::sender::Sender;
use crate::ui::status_panel::StatusPanel;
use crate::ui::store::Store;
use crate::ui::widgets::ButtonFocus::{Always, Never};
use crate::ui::widgets::ButtonKind::Pill;
use crate::ui::widgets::Icon;
use crate::view::BoardView;
use crate::words::{self, t};

pub(super) fn analyse(study: &Study, view: &BoardView, moves: Html, store: &Store) -> Html {
    let (game, send) = (study.game(), &store.send);
    if study.why().is_some() {
        return story(study, moves, store);
    }
    let is_hidden = store.state.library.settings().is_on(Switch::HideBestMoves);
    html! {
        <key="analyse">
            <div class="analysis">
                <StatusPanel
                    caption={words::study::caption(study)}
                    subject={view.subject}
                    outcome={view.outcome}
                    is_busy=false
                />
                { news(store) }
                <>{ (!is_hidden).then(|| best::best_moves(study, send)) }</>
                <>{ steps(study, moves, send) }</>
                if let Activity::ChoosingOpponent = study.activity {
                    { opponents(send) }
                } else {
                    { buttons(study, is_hidden, store) }
                }
                <>{ danger_key(view) }</>
            </div>
            <>{ (!is_hidden).then(|| tree::tree(study, send)).flatten() }</>
            <>{ lines::line_list(study, send) }</>
            <>
                <OtherGame
                    key={study.pastes_opened}
                    game_key={write_game(game)}
                    request={study.paste_request().map(String::from)}
                    about={words::study::paste_about(game)}
                    error={words::study::bad_paste(study)}
                    send={send.clone()}
                />
            </>
        </>
    }
}

fn buttons(study: &Study, is_hidden: bool, Store { latest, send, .. }: &Store) -> Html {
    let was_cancelled = matches!(latest, Some(state::Event::Study(Event::PlayOnCancelled)));
    let takes_focus = if was_cancelled { Always } else { Never };
    let toggle = if is_hidden { t!("best.show") } else { t!("best.hide") };
    html! {
        <div key="buttons" class="buttons">
            { pill(toggle, send, SettingChange::Switch(Switch::HideBestMoves, !is_hidden)) }
            { keyed_button("on", Pill, takes_focus, t!("button.play-on"), send.on(Action::AskForOpponent)) }
            if study.line.is_some() && !study.game().moves().is_empty() {
                { pill(t!("button.leave-moves"), send, Action::LeaveLine) }
            }
            { review_line_button(study, send).filter(|_| study.shown().is_over()) }
            if let BestMovesState::Failed = study.best_moves_state() {
                { restart_button(send) }
            }
        </div>
    }
}

fn opponents(send: &Sender) -> Html {
    let onclick = send.on(Action::PlayOn(PlayOnOpponent::Computer));
    html! {
        <div key="partners" class="buttons" role="group" aria-label={t!("button.play-on")}>
            { keyed_button("computer", Pill, Always, t!("button.against-computer"), onclick) }
            { pill(t!("setup.two-players"), send, Action::PlayOn(PlayOnOpponent::Person)) }
            { icon_pill(Icon::Close, t!("button.cancel"), true, send.on(Input::Escape)) }
        </div>
    }
}
