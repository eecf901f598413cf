use strum::VariantArray;
use yew::prelude::*;

use super::notice_bar::NoticeBar;
use crate::game::Level;
use crate::library::Setup;
use crate::rules::Variant;
use crate::state::Action;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonKind, Icon, Radio, RadioGroup, Select, Sprite, Text};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(crate) struct SetupBarProps {
    pub(crate) onmore: Callback<MouseEvent>,
}

/// Above the board: which game, against whom, and a line about both.
#[component]
pub(crate) fn SetupBar(SetupBarProps { onmore }: &SetupBarProps) -> Html {
    let store = use_store();
    let (setup, variant) = (store.record().setup, store.game().variant());
    let games: Vec<_> = Variant::VARIANTS.iter().map(|&it| (it, words::game_name(it))).collect();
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
                <Select<Variant>
                    label={t!("setup.game")}
                    described_by="caption"
                    options={games}
                    value={variant}
                    onchange={store.sender().reform(Action::ChooseVariant)}
                />
                <Button
                    class="more"
                    kind={ButtonKind::Plain}
                    icon={Icon::More}
                    icon_only=true
                    label={t!("button.more")}
                    onclick={onmore}
                />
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
            <div class="caption">
                // A notice takes the caption's place, so that it covers nothing and moves nothing.
                if let Some(notice) = store.mode.notice {
                    <NoticeBar {notice} />
                }
                <p
                    id="caption"
                >
                    <Text text={words::rule(variant)} />
                    if setup.against_computer {
                        <Text text={words::level_description(setup.level, variant)} />
                    }
                </p>
            </div>
        </header>
    }
}
