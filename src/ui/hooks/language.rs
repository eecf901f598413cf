use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::language;
use crate::state::{Action, AppEvent, State};
use crate::ui::sender::Sender;

/// Follows the choice in Settings, which another tab or a backup may change too.
#[hook]
pub(crate) fn use_language_choice(state: &State, send: &Sender) {
    let (choice, is_saved) =
        (state.library.settings().language(), state.tab.storage_status.failure.is_none());
    let (send, is_first, shown) = (send.clone(), use_mut_ref(|| true), use_mut_ref(language::tag));
    use_effect_with((choice.map(String::from), language::is_in_address()), move |(choice, _)| {
        // `start` has already loaded the first language.
        if !is_first.replace(false) {
            let choice = choice.clone();
            spawn_local(async move {
                let is_loaded = language::load(choice.as_deref(), is_saved).await;
                let before = shown.replace(language::tag());
                if !is_loaded {
                    send.emit(Action::Language(AppEvent::LanguageFailed));
                } else if language::tag() != before {
                    send.emit(Action::Language(AppEvent::LanguageChanged));
                }
            });
        }
    });
}
