use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::language;
use crate::state::{Action, AppEvent, State};
use crate::ui::store::Sender;

/// The language that the page is in, as a context.
#[derive(Clone, PartialEq)]
pub(crate) struct Language(pub(crate) AttrValue);

impl Language {
    pub(crate) fn current() -> Self {
        Self(language::tag().into())
    }
}

/// For any component below a screen that has words of its own. Another language changes none of
/// its props, so without this it would keep the old words.
#[hook]
pub(crate) fn use_language() -> Language {
    use_context().expect("App provides the language")
}

/// Follows the choice in Settings, which another tab or a backup may change too.
#[hook]
pub(crate) fn use_language_choice(state: &State, send: &Sender) {
    let (choice, is_saved) =
        (state.library.settings().language(), state.tab.storage_status.failure.is_none());
    let (send, is_first) = (send.clone(), use_mut_ref(|| true));
    use_effect_with((choice.map(String::from), language::is_in_address()), move |(choice, _)| {
        // `start` has loaded the first.
        if !is_first.replace(false) {
            let (choice, before) = (choice.clone(), language::tag());
            spawn_local(async move {
                if !language::load(choice.as_deref(), is_saved).await {
                    send.emit(Action::Language(AppEvent::LanguageFailed));
                } else if language::tag() != before {
                    send.emit(Action::Language(AppEvent::LanguageChanged));
                }
            });
        }
    });
}
