use strum::VariantArray;
use yew::prelude::*;

use crate::game::Game;
use crate::notation::play_moves;
use crate::platform::language::lower_case;
use crate::rules::{Mark, Position, Variant};
use crate::ui::board::Thumbnail;
use crate::ui::widgets::{Icon, Sheet, Sprite, Text, is_chord};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(super) struct GameChooserProps {
    pub(super) value: Variant,
    pub(super) onchange: Callback<Variant>,
    pub(super) onlearn: Callback<()>,
}

/// A button that opens a list of the games, each with a picture and its rule.
#[component]
pub(super) fn GameChooser(
    GameChooserProps { value, onchange, onlearn }: &GameChooserProps,
) -> Html {
    let is_open = use_state_eq(|| false);
    let onopen = use_callback(is_open.setter(), |_, is_open| is_open.set(true));
    let onclose = use_callback(is_open.setter(), |(), is_open| is_open.set(false));
    let choose = use_callback((onchange.clone(), onclose.clone()), |variant, (change, close)| {
        change.emit(variant);
        close.emit(());
    });
    // As in any list, typing a name's first letter chooses it.
    let onkeydown = use_callback(choose.clone(), |event: KeyboardEvent, choose| {
        let key = lower_case(&event.key());
        let is_named = |&&game: &&Variant| lower_case(&words::game_name(game)).starts_with(&key);
        let is_letter = key.chars().count() == 1 && !is_chord(&event);
        if let Some(&variant) = Variant::VARIANTS.iter().find(is_named).filter(|_| is_letter) {
            choose.emit(variant);
        }
    });

    let name = words::game_name(*value);
    html! {
        <div class="game-chooser select" {onkeydown}>
            <button
                type="button"
                aria-label={t!("setup.game-button", game = name)}
                aria-describedby="caption"
                aria-haspopup="dialog"
                aria-expanded={is_open.to_string()}
                onclick={onopen}
            >
                <Text text={name.clone()} />
            </button>
            if *is_open {
                <Sheet title={t!("setup.game")} class="choices" {onclose}>
                    for &variant in Variant::VARIANTS {
                        <button
                            type="button"
                            class="entry pictured"
                            aria-current={(variant == *value).then_some("true")}
                            onclick={choose.reform(move |_| variant)}
                        >
                            <Thumbnail position={picture(variant)} />
                            <span>
                                <Text class="title" text={words::game_name(variant)} />
                                <Text class="note" text={words::rule(variant)} />
                            </span>
                        </button>
                    }
                    <button
                        type="button"
                        class="entry pictured"
                        aria-label={t!("learn.name")}
                        aria-describedby="about-learn"
                        onclick={onlearn.reform(drop)}
                    >
                        <span class="thumbnail">
                            <Sprite icon={Icon::Learn} />
                        </span>
                        <span>
                            <Text class="title" text={t!("learn.name")} />
                            <span id="about-learn" class="note">{ t!("learn.about") }</span>
                        </span>
                    </button>
                </Sheet>
            }
        </div>
    }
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
    play_moves(empty.clone(), moves).unwrap_or(empty).position().clone()
}
