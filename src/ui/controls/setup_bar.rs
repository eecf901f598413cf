use yew::prelude::*;

use super::game_chooser::GameChooser;
use super::notice_bar::NoticeBar;
use super::opponent::OpponentChooser;
use super::sound_switch::SoundSwitch;
use crate::learn::Place;
use crate::library::Against;
use crate::state::Action;
use crate::ui::hooks::visit;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonKind, Icon, Sprite, Text};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(crate) struct SetupBarProps {
    /// `None` where the panels are in view.
    pub(crate) onmore: Option<Callback<MouseEvent>>,
}

/// Above the board: which game, and against whom.
#[component]
pub(crate) fn SetupBar(SetupBarProps { onmore }: &SetupBarProps) -> Html {
    let store = use_store();
    let (setup, variant) = (store.record().setup, store.game().variant());
    html! {
        <header class="setup">
            <div class="masthead">
                if let Some(my_game) = store.my_game() {
                    <Button
                        class="back"
                        kind={ButtonKind::Plain}
                        icon={Icon::Previous}
                        label={t!("button.back-to-my-game")}
                        onclick={store.on(Action::Resume(my_game))}
                    />
                }
                <h1>
                    <Sprite icon={Icon::Logo} />
                    <span>{ t!("app.name") }</span>
                </h1>
                <GameChooser
                    value={variant}
                    onchange={store.sender().reform(Action::ChooseVariant)}
                    onlearn={store.sender().reform(|()| visit(Place::Menu))}
                />
                <SoundSwitch />
                if let Some(onclick) = onmore {
                    <Button
                        kind={ButtonKind::Plain}
                        icon={Icon::More}
                        icon_only=true
                        label={t!("button.more")}
                        {onclick}
                    />
                }
            </div>
            <OpponentChooser />
            <p id="caption">
                <Text text={words::rule(variant)} />
                if setup.against == Against::Computer {
                    <Text text={words::level_description(&store)} />
                }
            </p>
            if let Some(notice) = store.mode.notice {
                <NoticeBar {notice} />
            }
        </header>
    }
}
