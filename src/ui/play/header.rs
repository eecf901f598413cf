use noughts::Variant;
use yew::prelude::*;

use super::game_chooser::game_chooser;
use crate::library::{OpponentKind, Switch};
use crate::state::play::{Action, Choice, Play};
use crate::state::{self, Navigation, Panel, Route};
use crate::ui::parts::{Radio, back_button, radio_group, sound_switch};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, ButtonKind, Icon, sprite, text, text_as};
use crate::words::{self, t};

pub(super) fn header(play: &Play, Store { state, send, .. }: &Store) -> Html {
    let (library, opponent) = (&state.library, state.library.current().setup().opponent);
    html! {
        <Header
            variant={library.current().game.variant()}
            {opponent}
            level_description={(opponent == OpponentKind::Computer)
                .then(|| words::play::level_description(library))}
            can_return_to_my_game={play.my_game.is_some()}
            has_more={!state.tab.is_wide}
            is_choosing_game={play.panel == Some(Panel::GameList)}
            has_sound={library.settings().is_on(Switch::Sound)}
            send={send.clone()}
        />
    }
}

/// A move changes none of these, and so does not render the header.
#[derive(Properties, PartialEq)]
struct HeaderProps {
    variant: Variant,
    opponent: OpponentKind,
    level_description: Option<String>,
    /// Back to my game is offered: this is a link's game or a practice copy, and another waits.
    can_return_to_my_game: bool,
    has_more: bool,
    is_choosing_game: bool,
    has_sound: bool,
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
                    { back_button(t!("button.back-to-my-game"), send.on(Action::BackToMyGame)) }
                }
                <h1 class="brand">{ sprite(Icon::Logo) }{ text(t!("app.name")) }</h1>
                { game_chooser(props.variant, props.is_choosing_game, send) }
                { sound_switch(props.has_sound, send) }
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
            { opponent_chooser(props.opponent, send) }
            <p id="caption">
                { text_as("unseen", words::rule(props.variant)) }
                { props.level_description.clone().map(text) }
            </p>
        </header>
    }
}

fn opponent_chooser(chosen: OpponentKind, send: &Sender) -> Html {
    let radio = |label, opponent| {
        Radio::new(label, opponent == chosen, Action::Choose(Choice::Opponent(opponent)))
    };
    let radios = vec![
        radio(t!("setup.two-players"), OpponentKind::Person),
        radio(t!("setup.computer"), OpponentKind::Computer),
        radio(t!("setup.friend"), OpponentKind::Friend),
    ];
    html! { <div class="opponent">{ radio_group("opponent", t!("setup.opponent"), radios, send) }</div> }
}
