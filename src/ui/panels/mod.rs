//! What is one tap away: beside the board on a wide screen, and in a sheet on any other.

mod coach;
mod help;
mod language;
mod move_list;
mod my_games;
mod review;
mod settings;
mod switch;
mod type_moves;

use yew::prelude::*;

pub(super) use move_list::MoveList;
pub(super) use type_moves::TextPlay;

use super::store::use_store;
use super::widgets::{Button, ButtonKind, Disclosure, focus, is_focus_lost};
use crate::platform::language::tag;
use crate::state::Event;
use crate::ui::hooks::ShareRequest;
use crate::words::t;
use coach::CoachPanel;
use help::HelpPanel;
use my_games::MyGames;
use review::ReviewPanel;
use settings::SettingsPanel;

#[derive(Properties, PartialEq)]
pub(super) struct PanelsProps {
    pub(super) onshare: Callback<ShareRequest>,
    /// Opens the move list elsewhere, when these panels cover the board.
    #[prop_or_default]
    pub(super) onmovelist: Option<Callback<MouseEvent>>,
    /// Something has been chosen that is to be seen on or by the board.
    #[prop_or_default]
    pub(super) onneedboard: Callback<()>,
    /// Further panels.
    #[prop_or_default]
    pub(super) children: Html,
}

#[component]
pub(super) fn Panels(
    PanelsProps { onshare, onmovelist, onneedboard, children }: &PanelsProps,
) -> Html {
    let store = use_store();
    let panels = use_node_ref();
    let first_event = *use_state(|| store.mode.events);
    let needs_board = store.mode.events != first_event
        && matches!(
            store.mode.event,
            Event::Resumed | Event::Coach | Event::ReviewReady | Event::LinkOffered
        );
    {
        let (onneedboard, panels, is_sheet) =
            (onneedboard.clone(), panels.clone(), onmovelist.is_some());
        use_effect_with(store.mode.events, move |_| {
            if needs_board {
                onneedboard.emit(());
            } else if is_sheet && is_focus_lost() {
                // Or it would go to the board, behind the sheet.
                focus(&panels);
            }
        });
    }

    html! {
        <div ref={panels} class="panels" tabindex="-1">
            <ReviewPanel />
            <Disclosure title={t!("panel.games")}>
                <MyGames key={tag()} {onshare} />
            </Disclosure>
            if let Some(onclick) = onmovelist {
                <Button
                    class="panel-link"
                    kind={ButtonKind::Plain}
                    label={t!("panel.moves")}
                    {onclick}
                />
            } else {
                <Disclosure title={t!("panel.moves")}>
                    <MoveList />
                </Disclosure>
            }
            <Disclosure title={t!("panel.coach")}>
                <CoachPanel />
            </Disclosure>
            <Disclosure title={t!("panel.settings")}>
                <SettingsPanel />
            </Disclosure>
            <Disclosure title={t!("panel.help")}>
                <HelpPanel key={tag()} />
            </Disclosure>
            { children.clone() }
        </div>
    }
}
