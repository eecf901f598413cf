use yew::prelude::*;

use crate::library::{SettingChange, Switch};
use crate::ui::store::Sender;
use crate::ui::widgets::{Icon, sprite};
use crate::words::t;

pub(crate) fn sound_switch(is_on: bool, send: &Sender) -> Html {
    html! {
        <button
            type="button"
            class="wordless sound"
            role="switch"
            aria-label={t!("setup.sound")}
            aria-checked={if is_on { "true" } else { "false" }}
            onclick={send.on(SettingChange::Switch(Switch::Sound, !is_on))}
        >
            { sprite(if is_on { Icon::Sound } else { Icon::Muted }) }
        </button>
    }
}
