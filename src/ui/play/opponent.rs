use noughts::Level;
use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::library::{OpponentKind, SettingChange, Setup};
use crate::state::play::{Action, Choice};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Radio, Select, radio_group, text_as};
use crate::words::{self, t};

/// Whom to play, and beside that the one thing that each kind of opponent needs.
pub(super) fn opponent_chooser(setup: Setup, link_name: &AttrValue, send: &Sender) -> Html {
    let radio = |&opponent: &OpponentKind| Radio {
        label: match opponent {
            OpponentKind::Person => t!("setup.two-players"),
            OpponentKind::Computer => t!("setup.computer"),
            OpponentKind::Friend => t!("setup.friend"),
        },
        spoken_label: None,
        checked: setup.opponent == opponent,
        onchange: send.with(move |_| Action::Choose(Choice::Opponent(opponent))),
    };
    let radios = OpponentKind::VARIANTS.iter().map(radio).collect();
    html! {
        <div class="opponent">
            { radio_group("opponent", t!("setup.opponent"), radios) }
            if setup.opponent == OpponentKind::Computer {
                { level_chooser(setup, send) }
            } else if setup.opponent == OpponentKind::Friend {
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    aria-label={t!("setup.link-name")}
                    placeholder={t!("setup.link-name.short")}
                    value={link_name}
                    oninput={send.with(|event: InputEvent| {
                        let field: HtmlInputElement = event.target_unchecked_into();
                        SettingChange::LinkName(field.value())
                    })}
                />
            }
        </div>
    }
}

/// The list of levels, and on the Ladder the rung, which stays in view here during a game.
fn level_chooser(setup: Setup, send: &Sender) -> Html {
    html! {
        <div class="level">
            <Select
                label={t!("setup.level")}
                described_by="caption"
                options={Vec::from_iter(Level::VARIANTS.iter().copied().map(words::level_name))}
                chosen={setup.level as usize}
                onchange={send.with(move |index: usize| {
                    Action::Choose(Choice::Level(Level::VARIANTS[index]))
                })}
            />
            if setup.is_on_ladder() {
                { text_as("own-rung", words::opponent_name(setup.strength())) }
            }
        </div>
    }
}
