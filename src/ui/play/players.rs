//! Above the board: a card for each player, with the draws between them. They are the score.

use noughts::{Mark, Outcome};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::face::{Mood, face};
use super::level::LevelChooser;
use crate::library::{SettingChange, friends};
use crate::ui::hooks::KeyboardMode;
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Icon, sprite, text, text_as};
use crate::view::BoardView;
use crate::words::play::score_name;
use crate::words::t;

pub(super) fn players(view: &BoardView, store: &Store) -> Html {
    let (record, tally) = (store.state.library.current(), store.state.library.score());
    let home = record.setup().home_side();
    let has_scored = view.outcome.is_some() && view.fresh_move.is_some() && record.scoring.counts();
    html! {
        <ul class={classes!("players", has_scored.then_some("scored"))} aria-label={t!("score.name")}>
            { player(home, tally.wins, view, store) }
            <li class={classes!("draws", (view.outcome == Some(Outcome::Draw)).then_some("lit"))}>
                { text(t!("score.draws")) }
                { count(tally.draws) }
            </li>
            { player(home.other(), tally.losses, view, store) }
        </ul>
    }
}

/// One player's card. It is lit while they are to move, and once they have won.
fn player(mark: Mark, wins: u32, view: &BoardView, store: &Store) -> Html {
    let (library, send) = (&store.state.library, &store.send);
    let (record, name) = (library.current(), score_name(library, mark));
    let (setup, has_won) = (record.setup(), view.outcome == Some(Outcome::Win(mark)));
    let is_lit = has_won || (view.outcome.is_none() && view.subject == mark);
    html! {
        <li class={classes!("player", <&str>::from(mark), is_lit.then_some("lit"))}>
            { has_won.then(|| html! { <span class="cup">{ sprite(Icon::Cup) }</span> }) }
            { sprite(mark.into()) }
            if setup.computer() == Some(mark) {
                { face(setup.level, Mood::of(record, mark)) }
                { text_as("unseen", name + " ") }
                <LevelChooser
                    strength={setup.strength()}
                    has_pictures={store.keyboard_mode == KeyboardMode::Unused}
                    send={send.clone()}
                />
            } else if record.friend().is_some() && setup.person == mark {
                { text_as("unseen", name) }
                { name_field(friends::link_name(library), send) }
            } else {
                <bdi>{ text(name) }</bdi>
            }
            { count(wins) }
        </li>
    }
}

/// The space keeps the number apart from the name for a screen reader.
fn count(games: u32) -> Html {
    html! { <b>{ text(format!(" {games}")) }</b> }
}

/// The player's own name, which goes into the links that they send to a friend.
fn name_field(name: &str, send: &Sender) -> Html {
    html! {
        <input
            type="text"
            dir="auto"
            autocomplete="off"
            aria-label={t!("setup.link-name")}
            placeholder={t!("setup.link-name.short")}
            value={name.to_owned()}
            oninput={send.with(|event: InputEvent| {
                SettingChange::LinkName(event.target_unchecked_into::<HtmlInputElement>().value())
            })}
        />
    }
}
