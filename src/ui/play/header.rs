use noughts::Variant;
use yew::prelude::*;

use super::game_chooser::game_chooser;
use super::opponent::opponent_chooser;
use crate::library::{OpponentKind, Setup, friends};
use crate::state::play::{Action, Play};
use crate::state::{self, Navigation, Panel, Route, StorageStatus};
use crate::ui::parts::notice_bar;
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, ButtonKind, Icon, sprite, text};
use crate::words::{self, t};

pub(super) fn header(play: &Play, Store { state, send, .. }: &Store) -> Html {
    let (library, setup) = (&state.library, state.library.current().setup());
    html! {
        <Header
            variant={library.current().game.variant()}
            {setup}
            level_description={(setup.opponent == OpponentKind::Computer)
                .then(|| words::play::level_description(library))}
            link_name={friends::link_name(library).to_owned()}
            can_return_to_my_game={play.my_game.is_some()}
            has_more={!state.tab.is_wide}
            is_choosing_game={play.panel == Some(Panel::GameList)}
            storage_status={state.tab.storage_status.clone()}
            send={send.clone()}
        />
    }
}

/// A move changes none of these, and so does not render the header.
#[derive(Properties, PartialEq)]
struct HeaderProps {
    variant: Variant,
    setup: Setup,
    level_description: Option<String>,
    link_name: AttrValue,
    /// Back to my game is offered: this is a link's game or a practice copy, and another waits.
    can_return_to_my_game: bool,
    has_more: bool,
    is_choosing_game: bool,
    storage_status: StorageStatus,
    send: Sender,
}

/// Above the board: which game, and against whom.
#[component]
fn Header(props: &HeaderProps) -> Html {
    let send = &props.send;
    html! {
        <header class="setup">
            <div class="masthead">
                if props.can_return_to_my_game {
                    <Button
                        class="back"
                        kind={ButtonKind::Plain}
                        icon={Icon::Previous}
                        label={t!("button.back-to-my-game")}
                        onclick={send.on(Action::BackToMyGame)}
                    />
                }
                <h1 class="brand">{ sprite(Icon::Logo) }{ text(t!("app.name")) }</h1>
                { game_chooser(props.variant, props.is_choosing_game, send) }
                // The list of games has its own entry for Learn.
                if !props.is_choosing_game {
                    <Button
                        class="to-learn"
                        kind={ButtonKind::Plain}
                        icon={Icon::Mortarboard}
                        label={t!("learn.name")}
                        onclick={send.on(state::Action::Go(Navigation::Push, Route::LEARN))}
                    />
                }
                if props.has_more {
                    <Button
                        class="more"
                        kind={ButtonKind::Plain}
                        icon={Icon::More}
                        icon_only=true
                        label={t!("button.more")}
                        onclick={send.on(state::Action::Go(Navigation::Push, Route::panel(Panel::More)))}
                    />
                }
            </div>
            { opponent_chooser(props.setup, &props.link_name, send) }
            <p id="caption">
                { text(words::rule(props.variant)) }
                { props.level_description.clone().map(text) }
            </p>
            { notice_bar(&props.storage_status, send) }
        </header>
    }
}
