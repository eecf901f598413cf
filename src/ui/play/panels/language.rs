use yew::prelude::*;

use crate::platform::language;
use crate::ui::hooks::choose_language;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Select, text};
use crate::words::{LANGUAGES, t};

/// The list of languages. `stored` is the choice in the settings, and the first option clears it.
pub(super) fn language_chooser(stored: Option<&str>, has_failed: bool, send: &Sender) -> Html {
    let names = LANGUAGES.iter().map(|&(_, name)| name.to_owned());
    let options: Vec<_> = [t!("settings.language.automatic")].into_iter().chain(names).collect();
    let in_use = language::code();
    let chosen = if language::is_in_address() { Some(in_use.as_str()) } else { stored };
    let chosen = LANGUAGES.iter().position(|&(code, _)| Some(code) == chosen);
    let send = send.clone();
    let onchange = move |option: usize| {
        choose_language(option.checked_sub(1).map(|index| LANGUAGES[index].0), &send);
    };
    // A failure is shown here too, since a sheet may be covering the status line.
    let note =
        if has_failed { t!("settings.language.failed") } else { t!("settings.language.about") };
    html! {
        <div class="language">
            <span aria-hidden="true">{ text(t!("settings.language")) }</span>
            <Select
                label={t!("settings.language")}
                described_by="about-language"
                {options}
                chosen={chosen.map_or(0, |index| index + 1)}
                {onchange}
            />
            <small id="about-language">{ text(note) }</small>
        </div>
    }
}
