use gloo::utils::document;
use noughts::notation::play_moves;
use noughts::{Game, Mark, Position, Variant};
use strum::VariantArray;
use yew::prelude::*;

use crate::platform::language::lower_case;
use crate::state::play::Action::ChooseVariant;
use crate::state::{Action, Navigation, Panel, Route};
use crate::ui::board::thumbnail;
use crate::ui::sender::Sender;
use crate::ui::widgets::{
    Icon, Sheet, all_within, entry, focus_element, has_focus, is_chord, note, sprite, text, text_as,
};
use crate::words::{self, t};

/// A button that opens a list of the games, each with a picture and its rule.
pub(super) fn game_chooser(chosen: Variant, is_open: bool, send: &Sender) -> Html {
    let name = words::game_name(chosen);
    html! {
        <div class="game-chooser select">
            <button
                type="button"
                aria-label={t!("setup.game-button", game = name)}
                aria-describedby="caption"
                aria-haspopup="dialog"
                aria-expanded={if is_open { "true" } else { "false" }}
                onclick={send.on(Action::Go(Navigation::Push, Route::panel(Panel::GameList)))}
            >
                { text(name.clone()) }
            </button>
            if is_open {
                { game_list(chosen, send) }
            }
        </div>
    }
}

fn game_list(chosen: Variant, send: &Sender) -> Html {
    let keys = send.clone();
    html! {
        <div class="parts" onkeydown={move |event| handle_key(&event, &keys)}>
            <Sheet
                title={t!("setup.game")}
                class="choices"
                opener=".game-chooser > button"
                onclose={send.with(|()| Action::BACK_TO_GAME)}
            >
                { for Variant::VARIANTS.iter().map(|&it| game_entry(it, it == chosen, send)) }
                { screen_entry(Icon::Review, [t!("study.name"), t!("study.summary")], Route::empty_study(chosen), send) }
                { screen_entry(Icon::Mortarboard, [t!("learn.name"), t!("learn.summary")], Route::LEARN, send) }
            </Sheet>
        </div>
    }
}

fn game_entry(variant: Variant, is_chosen: bool, send: &Sender) -> Html {
    let content = html! {
        <>
            { thumbnail(&picture(variant)) }
            <span>
                { text_as("title", words::game_name(variant)) }
                { text_as("note", words::rule(variant)) }
            </span>
        </>
    };
    entry("pictured", is_chosen, send.on(ChooseVariant(variant)), content)
}

/// An entry that opens another screen. Its summary lies over the button and not in it, so that the
/// button's accessible name matches its text.
fn screen_entry(icon: Icon, [title, summary]: [String; 2], route: Route, send: &Sender) -> Html {
    html! {
        <div class="screen-entry">
            <button
                type="button"
                class="entry pictured"
                aria-description={summary.clone()}
                onclick={send.on(Action::Go(Navigation::Push, route))}
            >
                <span class="thumbnail">{ sprite(icon) }</span>
                { text_as("title", title) }
            </button>
            { note(summary) }
        </div>
    }
}

/// As in any list, the arrows go through it, and a name's first letter chooses that game.
fn handle_key(event: &KeyboardEvent, send: &Sender) {
    let Some(page) = document().document_element().filter(|_| !is_chord(event)) else { return };
    let entries = all_within(&page, ".choices .entry");
    let (focused, last) = (entries.iter().position(has_focus), entries.len().saturating_sub(1));
    let target = match event.key().as_str() {
        "ArrowDown" => focused.map_or(0, |index| last.min(index + 1)),
        "ArrowUp" => focused.map_or(last, |index| index.saturating_sub(1)),
        "Home" => 0,
        "End" => last,
        key => {
            return game_starting_with(key).into_iter().for_each(|it| send.emit(ChooseVariant(it)));
        }
    };
    event.prevent_default();
    focus_element(entries.into_iter().nth(target));
}

fn game_starting_with(key: &str) -> Option<Variant> {
    let letter = Some(lower_case(key)).filter(|_| key.chars().count() == 1)?;
    let is_named = |&game: &Variant| lower_case(&words::game_name(game)).starts_with(&letter);
    Variant::VARIANTS.iter().copied().find(is_named)
}

/// A position that shows what the game is about.
fn picture(variant: Variant) -> Position {
    let moves = match variant {
        Variant::Classic => "a1-b1-b2-c2-c3",
        Variant::Misere => "a2-b1-b2-a3-c2",
        Variant::Vanishing => "a1-a2-b1-c2-b2-a3-b3",
        Variant::FiveByFive => "b4-b2-c3-d4-d2-c4-e1",
        Variant::Ultimate => {
            "b9-f8-i6-g8-c6-h9-f9-i9-i7-g3-c8-g4-c3-g9-b8-f5-h5-d4-a2-c4-i1-i3-a3-a9-c7-g1-b3"
        }
    };
    let empty = Game::new(variant, Mark::X);
    *play_moves(empty.clone(), moves).unwrap_or(empty).position()
}
