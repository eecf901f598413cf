use yew::prelude::*;

use crate::library::{SettingChange, Switch};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Icon, sprite, text};
use crate::words::t;

pub(crate) fn sound_switch(is_on: bool, send: &Sender) -> Html {
    html! {
        <button
            type="button"
            class="sound wordless"
            role="switch"
            aria-checked={if is_on { "true" } else { "false" }}
            onclick={send.on(SettingChange::Switch(Switch::Sound, !is_on))}
        >
            { text(t!("setup.sound")) }
            { sprite(if is_on { Icon::Sound } else { Icon::Muted }) }
        </button>
    }
}
