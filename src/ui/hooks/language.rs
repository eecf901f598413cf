use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::language;
use crate::state::{Action, Event};
use crate::ui::store::Store;

/// Follows the choice in Settings, which another tab or a backup may change too.
#[hook]
pub(crate) fn use_language(store: &Store) {
    let (send, is_first) = (store.sender(), use_mut_ref(|| true));
    use_effect_with(
        (store.settings().language.clone(), language::is_in_address()),
        move |(choice, _)| {
            // `start` has loaded the first.
            if !is_first.replace(false) {
                let (choice, before) = (choice.clone(), language::tag());
                spawn_local(async move {
                    if !language::load(choice.as_deref()).await {
                        send.emit(Action::Announce(Event::LanguageFailed));
                    } else if language::tag() != before {
                        send.emit(Action::Announce(Event::LanguageChanged));
                    }
                });
            }
        },
    );
}
