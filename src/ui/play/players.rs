//! Above the board: a card for each player, with the draws between them. They are the score.

use noughts::{Mark, Outcome, Strength};
use yew::prelude::*;

use super::face::{Mood, face};
use super::level::LevelChooser;
use crate::library::{SettingChange, friends};
use crate::ui::hooks::KeyboardMode;
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Icon, name_field, sprite, text, text_as};
use crate::view::BoardView;
use crate::words::play::score_name;
use crate::words::t;

pub(super) fn players(view: &BoardView, store: &Store) -> Html {
    let library = &store.state.library;
    let (record, tally) = (library.current(), library.score());
    let setup = record.setup();
    let player = |mark, wins| PlayerProps {
        mark,
        name: score_name(library, mark),
        wins,
        role: if setup.computer() == Some(mark) {
            Role::Computer {
                strength: setup.strength(),
                mood: Mood::of(record, mark),
                has_pictures: store.keyboard_mode == KeyboardMode::Unused,
            }
        } else if record.friend().is_some() && setup.person == mark {
            Role::LinkSender(friends::link_name(library).to_owned())
        } else {
            Role::Person
        },
        send: store.send.clone(),
    };
    html! {
        <Players
            home={player(setup.home_side(), tally.wins)}
            away={player(setup.home_side().other(), tally.losses)}
            draws={tally.draws}
            turn={view.subject}
            outcome={view.outcome}
            has_scored={view.outcome.is_some() && view.fresh_move.is_some() && record.scoring.counts()}
        />
    }
}

#[derive(Clone, Properties, PartialEq)]
struct PlayerProps {
    mark: Mark,
    name: String,
    wins: u32,
    role: Role,
    send: Sender,
}

#[derive(Clone, PartialEq)]
enum Role {
    Person,
    Computer {
        strength: Strength,
        mood: Mood,
        has_pictures: bool,
    },
    /// This device's player in a friend's game, with the name that their links carry.
    LinkSender(String),
}

/// A refusal or a hint changes none of these, and so does not render the cards.
#[derive(Properties, PartialEq)]
struct PlayersProps {
    home: PlayerProps,
    away: PlayerProps,
    draws: u32,
    turn: Mark,
    outcome: Option<Outcome>,
    has_scored: bool,
}

#[component]
fn Players(props: &PlayersProps) -> Html {
    html! {
        <ul class={classes!("players", props.has_scored.then_some("scored"))} aria-label={t!("score.name")}>
            { player_card(&props.home, props) }
            <li class={classes!("draws", (props.outcome == Some(Outcome::Draw)).then_some("lit"))}>
                { text(t!("score.draws")) }
                { count(props.draws) }
            </li>
            { player_card(&props.away, props) }
        </ul>
    }
}

/// It is lit while its player is to move, and once they have won.
fn player_card(player: &PlayerProps, props: &PlayersProps) -> Html {
    let has_won = props.outcome == Some(Outcome::Win(player.mark));
    let is_lit = has_won || (props.outcome.is_none() && props.turn == player.mark);
    html! {
        <li class={classes!("player", <&str>::from(player.mark), is_lit.then_some("lit"))}>
            { has_won.then(|| html! { <span class="cup">{ sprite(Icon::Cup) }</span> }) }
            <Player ..player.clone() />
        </li>
    }
}

/// What is on a player's card. A change of turn alone does not render it.
#[component]
fn Player(&PlayerProps { mark, ref name, wins, ref role, ref send }: &PlayerProps) -> Html {
    html! {
        <>
            { sprite(mark.into()) }
            if let &Role::Computer { strength, mood, has_pictures } = role {
                { face(strength.level, mood) }
                { text_as("unseen", name.clone() + " ") }
                <LevelChooser {strength} {has_pictures} send={send.clone()} />
            } else if let Role::LinkSender(link_name) = role {
                { text_as("unseen", name.clone()) }
                { name_field(t!("setup.link-name"), t!("setup.link-name.short"), link_name, send.with(SettingChange::LinkName)) }
            } else {
                <bdi>{ text(name.clone()) }</bdi>
            }
            { count(wins) }
        </>
    }
}

/// The space keeps the number apart from the name for a screen reader.
fn count(games: u32) -> Html {
    html! { <b>{ text(format!(" {games}")) }</b> }
}
