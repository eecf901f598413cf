use yew::prelude::*;

use crate::platform::{language, location};
use crate::state::{Action, Event};
use crate::ui::store::use_store;
use crate::ui::widgets::{Select, Text};
use crate::words::{self, LANGUAGES, t};

#[component]
pub(super) fn LanguageChooser() -> Html {
    let store = use_store();
    let named = LANGUAGES.iter().map(|&(code, name)| (Some(code), name.to_owned()));
    let options: Vec<_> =
        [(None, t!("settings.language.automatic"))].into_iter().chain(named).collect();
    let tag = language::tag();
    let chosen = if language::is_in_address() {
        Some(language::code_of(&tag))
    } else {
        store.settings().language.as_deref()
    };
    let value = LANGUAGES.iter().map(|&(code, _)| code).find(|&code| Some(code) == chosen);
    let onchange = store.sender().reform(|code: Option<&str>| {
        // Or `?lang=` would override the choice.
        location::drop_query();
        Action::SetLanguage(code.map(String::from))
    });
    // A sheet may be covering the status line.
    let note = if store.mode.event == Event::LanguageFailed {
        words::event(&store)
    } else {
        t!("settings.language.about")
    };
    html! {
        <div class="language">
            <span aria-hidden="true">
                <Text text={t!("settings.language")} />
            </span>
            <Select<Option<&'static str>>
                label={t!("settings.language")}
                described_by="about-language"
                {options}
                {value}
                {onchange}
            />
            <small id="about-language">
                <Text text={note} />
            </small>
        </div>
    }
}
