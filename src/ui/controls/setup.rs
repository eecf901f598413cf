//! Above the board: which game, against whom, and a line about both.

use strum::VariantArray;
use yew::prelude::*;

use super::setup_choice;
use crate::game::Level;
use crate::rules::Variant;
use crate::state::{Action, Setup};
use crate::ui::widgets::{Choice, button, icon, optional, radio_group, select};
use crate::ui::{Store, focus};
use crate::words;

pub(crate) fn setup(store: &Store) -> Html {
    let game = |variant| Choice {
        label: words::game_name(variant),
        is_chosen: variant == store.game().variant(),
        choose: store.on(Action::ChooseVariant(variant)),
    };
    let back = |index| {
        button("back", Some("#previous"), "Back to my game", true, store.on(Action::Resume(index)))
    };
    let show_panels = Callback::from(|_| _ = focus::move_to(".panels summary"));
    html! {
        <header class="setup">
            <div class="masthead">
                { optional(store.saved.my_game().map(back)) }
                <h1>{ icon("#logo") }{ "Noughts" }</h1>
                { select("Game", Variant::VARIANTS.iter().copied().map(game).collect()) }
                { button("more wordless", Some("#more"), "More", true, show_panels) }
            </div>
            { opponent(store) }
            { caption(store) }
        </header>
    }
}

fn opponent(store: &Store) -> Html {
    let setup = store.record().setup;
    let kinds = vec![
        setup_choice(store, "Two players", Setup { against_computer: false, ..setup }),
        setup_choice(store, "Computer", Setup { against_computer: true, ..setup }),
    ];
    let level = |level| setup_choice(store, words::level_name(level), Setup { level, ..setup });
    html! {
        <div class="opponent">
            { radio_group("Opponent", "", kinds) }
            { optional(setup.against_computer.then(|| select("Level", Level::VARIANTS.iter().copied().map(level).collect()))) }
        </div>
    }
}

/// A notice takes the caption's place, so that it covers nothing and moves nothing.
fn caption(store: &Store) -> Html {
    let variant = store.game().variant();
    let level = store
        .record()
        .setup
        .rival()
        .map_or(String::new(), |level| words::level_description(level, variant));
    let notice = |notice| {
        html! {
            <div class="notice">
                <p role="alert">{ words::notice(notice) }</p>
                { button("wordless", Some("#close"), "Dismiss", true, store.on(Action::DismissNotice)) }
            </div>
        }
    };
    html! {
        <div class="caption">
            { optional(store.notice.map(notice)) }
            <p id="caption"><span>{ words::rule(variant) }</span>{ " " }<span>{ level }</span></p>
        </div>
    }
}
