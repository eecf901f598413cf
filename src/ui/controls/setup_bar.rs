use strum::VariantArray;
use yew::prelude::*;

use super::game_chooser::GameChooser;
use super::notice_bar::NoticeBar;
use super::sound_switch::SoundSwitch;
use crate::game::Level;
use crate::library::Setup;
use crate::state::Action;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonKind, Icon, Radio, RadioGroup, Select, Sprite, Text};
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
    let levels: Vec<_> = Level::VARIANTS.iter().map(|&it| (it, words::level_name(it))).collect();
    let choose_level =
        store.sender().reform(move |level| Action::ChangeSetup(Setup { level, ..setup }));
    let opponent = |label: String, against_computer| {
        html_nested! {
            <Radio
                name="opponent"
                {label}
                checked={setup.against_computer == against_computer}
                onchange={store.on(Action::ChangeSetup(Setup { against_computer, ..setup }))}
            />
        }
    };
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
            <div class="opponent">
                <RadioGroup legend={t!("setup.opponent")}>
                    { opponent(t!("setup.two-players"), false) }
                    { opponent(t!("setup.computer"), true) }
                </RadioGroup>
                if setup.against_computer {
                    <Select<Level>
                        label={t!("setup.level")}
                        described_by="caption"
                        options={levels}
                        value={setup.level}
                        onchange={choose_level}
                    />
                }
            </div>
            <p id="caption">
                <Text text={words::rule(variant)} />
                if setup.against_computer {
                    <Text text={words::level_description(setup.level, variant)} />
                }
            </p>
            if let Some(notice) = store.mode.notice {
                <NoticeBar {notice} />
            }
        </header>
    }
}
