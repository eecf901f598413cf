use yew::prelude::*;

use crate::library::Switch;
use crate::platform::audio;
use crate::state::Action;
use crate::ui::hooks::SWITCHED_ON;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Sprite};
use crate::words::t;

#[component]
pub(crate) fn SoundSwitch() -> Html {
    let store = use_store();
    let is_on = store.settings().is_on(Switch::Sound);
    let onclick = store.sender().reform(move |_| {
        if !is_on {
            // It shows how loud the game will be, and Safari allows sound only from a tap.
            audio::play(SWITCHED_ON);
        }
        Action::Set(Switch::Sound, !is_on)
    });
    html! {
        <button
            type="button"
            class="wordless sound"
            role="switch"
            aria-label={t!("setup.sound")}
            aria-checked={is_on.to_string()}
            {onclick}
        >
            <Sprite icon={if is_on { Icon::Sound } else { Icon::Muted }} />
        </button>
    }
}
