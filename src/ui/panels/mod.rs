//! What is one tap away: below the board on a phone, beside it on a wide screen.

mod coach;
mod help;
mod move_list;
mod my_games;
mod review;
mod settings;
mod switch;
mod type_moves;

use yew::prelude::*;

use super::widgets::Disclosure;
use crate::library::GameId;
use crate::words::t;
use coach::CoachPanel;
use help::HelpPanel;
use move_list::MoveList;
use my_games::MyGames;
use review::ReviewPanel;
use settings::SettingsPanel;
use type_moves::TypeMoves;

#[derive(Properties, PartialEq)]
pub(super) struct PanelsProps {
    pub(super) node_ref: NodeRef,
    pub(super) onshare: Callback<(GameId, usize)>,
}

#[component]
pub(super) fn Panels(PanelsProps { node_ref, onshare }: &PanelsProps) -> Html {
    html! {
        <div ref={node_ref} class="panels" tabindex="-1">
            <ReviewPanel />
            <Disclosure title={t!("panel.coach")}>
                <CoachPanel />
            </Disclosure>
            <Disclosure title={t!("panel.moves")}>
                <MoveList />
            </Disclosure>
            <Disclosure title={t!("panel.typing")}>
                <TypeMoves />
            </Disclosure>
            <Disclosure title={t!("panel.games")}>
                <MyGames {onshare} />
            </Disclosure>
            <Disclosure title={t!("panel.settings")}>
                <SettingsPanel />
            </Disclosure>
            <Disclosure title={t!("panel.help")}>
                <HelpPanel />
            </Disclosure>
        </div>
    }
}
