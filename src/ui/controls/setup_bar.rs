use yew::prelude::*;

use super::game_chooser::GameChooser;
use super::notice_bar::NoticeBar;
use super::opponent::OpponentChooser;
use super::sound_switch::SoundSwitch;
use crate::learn::LearnRoute;
use crate::library::{GameId, OpponentKind, Setup};
use crate::rules::Variant;
use crate::state::{Action, Notice, State};
use crate::ui::hooks::visit;

use crate::ui::widgets::{Button, ButtonKind, Icon, Sprite, Text};
use crate::words::{self, t};

/// What the bar shows. It takes this in place of the store, so that a move does not render it.
#[derive(PartialEq)]
pub(crate) struct Header {
    variant: Variant,
    setup: Setup,
    level_description: Option<String>,
    /// The game to go back to, from one that a link has opened.
    my_game: Option<GameId>,
    notice: Option<Notice>,
}

impl Header {
    pub(crate) fn of(state: &State) -> Self {
        let setup = state.record().setup();
        Self {
            variant: state.game().variant(),
            setup,
            level_description: (setup.opponent == OpponentKind::Computer)
                .then(|| words::level_description(state)),
            my_game: state.my_game(),
            notice: state.mode.notice,
        }
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct SetupBarProps {
    pub(crate) header: Header,
    pub(crate) send: Callback<Action>,
    /// `None` where the panels are in view.
    pub(crate) onmore: Option<Callback<MouseEvent>>,
}

/// Above the board: which game, and against whom.
#[component]
pub(crate) fn SetupBar(SetupBarProps { header, send, onmore }: &SetupBarProps) -> Html {
    let &Header { variant, setup, ref level_description, my_game, notice } = header;
    html! {
        <header class="setup">
            <div class="masthead">
                if let Some(my_game) = my_game {
                    <Button
                        class="back"
                        kind={ButtonKind::Plain}
                        icon={Icon::Previous}
                        label={t!("button.back-to-my-game")}
                        onclick={send.reform(move |_| Action::Resume(my_game))}
                    />
                }
                <h1>
                    <Sprite icon={Icon::Logo} />
                    <span>{ t!("app.name") }</span>
                </h1>
                <GameChooser
                    value={variant}
                    onchange={send.reform(Action::ChooseVariant)}
                    onlearn={send.reform(|()| visit(LearnRoute::Menu))}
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
            <OpponentChooser {setup} {send} />
            <p id="caption">
                <Text text={words::rule(variant)} />
                if let Some(text) = level_description.clone() {
                    <Text {text} />
                }
            </p>
            if let Some(notice) = notice {
                <NoticeBar {notice} />
            }
        </header>
    }
}
