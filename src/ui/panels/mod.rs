//! What is one tap away: below the board on a phone, beside it on a wide screen.

mod coach;
mod help;
mod move_list;
mod review;
mod settings;
mod switch;
mod type_moves;

use yew::prelude::*;

use super::store::use_store;
use super::widgets::{Button, ButtonKind, Disclosure};
use crate::state::Action;
use crate::words::{self, t};
use coach::CoachPanel;
use help::HelpPanel;
use move_list::MoveList;
use review::ReviewPanel;
use settings::SettingsPanel;
use type_moves::TypeMoves;

#[derive(Properties, PartialEq)]
pub(super) struct PanelsProps {
    pub(super) node_ref: NodeRef,
}

#[component]
pub(super) fn Panels(PanelsProps { node_ref }: &PanelsProps) -> Html {
    let store = use_store();
    html! {
        <div ref={node_ref} class="panels" tabindex="-1">
            <ReviewPanel />
            <Disclosure title={t!("panel.coach")}><CoachPanel /></Disclosure>
            <Disclosure title={t!("panel.moves")}><MoveList /></Disclosure>
            <Disclosure title={t!("panel.typing")}><TypeMoves /></Disclosure>
            if !store.saved.shelf.is_empty() {
                <Disclosure title={t!("panel.shelf")}>
                    for (index, record) in store.saved.shelf.iter().enumerate().rev() {
                        <Button
                            class="entry"
                            kind={ButtonKind::Plain}
                            label={words::shelved_game(record)}
                            onclick={store.on(Action::Resume(index))}
                        />
                    }
                </Disclosure>
            }
            <Disclosure
                title={t!("panel.settings")}
            >
                <SettingsPanel />
            </Disclosure>
            <Disclosure title={t!("panel.help")}><HelpPanel /></Disclosure>
        </div>
    }
}
