use yew::platform::spawn_local;
use yew::prelude::*;

use crate::library::SettingChange;
use crate::platform::language;
use crate::state::{Action, AppEvent, State};
use crate::ui::release;
use crate::ui::sender::Sender;

/// Follows the choice in Settings, which another tab or a backup may change too.
#[hook]
pub(crate) fn use_language_choice(state: &State, send: &Sender) {
    let choice = state.library.settings().language();
    let (send, is_first, shown) = (send.clone(), use_mut_ref(|| true), use_mut_ref(language::tag));
    use_effect_with((choice.map(String::from), language::is_in_address()), move |(choice, _)| {
        // `start` has already loaded the first language.
        if !is_first.replace(false) {
            let choice = choice.clone();
            spawn_local(async move {
                if !language::load(choice.as_deref()).await {
                    report_failure(&send);
                } else if shown.replace(language::tag()) != language::tag() {
                    send.emit(Action::Language(AppEvent::LanguageChanged));
                }
            });
        }
    });
}

/// Stores the player's choice once its language has come, so that a failure changes nothing.
pub(crate) fn choose_language(choice: Option<&'static str>, send: &Sender) {
    let send = send.clone();
    spawn_local(async move {
        if language::fetch(choice).await {
            send.emit(SettingChange::Language(choice.map(String::from)));
        } else {
            report_failure(&send);
        }
    });
}

fn report_failure(send: &Sender) {
    send.emit(Action::Language(AppEvent::LanguageFailed));
    release::update(send);
}
