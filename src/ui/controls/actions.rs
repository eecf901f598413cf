//! The row of main buttons.

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::platform::location;
use crate::platform::share::{Shared, share};
use crate::state::Action;
use crate::ui::widgets::button;
use crate::ui::{Store, focus};

pub(crate) fn actions(store: &Store) -> Html {
    let table = store.record();
    let action = |drawing, label, is_available, action| {
        button("", Some(drawing), label, is_available, store.on(action))
    };
    let new_game_class = if table.game.is_over() { "primary" } else { "" };
    let sharer = store.clone();
    let onshare = Callback::from(move |_| spawn_local(share_game(sharer.clone())));
    html! {
        <div class="actions">
            { button(new_game_class, Some("#new"), "New game", true, store.on(Action::NewGame)) }
            { action("#undo", "Undo", table.undo_target().is_some(), Action::Undo) }
            { action("#redo", "Redo", table.redo_target().is_some(), Action::Redo) }
            { action("#hint", "Hint", store.check_turn().is_ok(), Action::Hint) }
            { button("", Some("#share"), "Share", true, onshare) }
        </div>
    }
}

async fn share_game(store: Store) {
    let link = location::with_fragment(&store.record().link().write());
    store.send(Action::Share);
    match share(&link).await {
        Shared::BySheet => {}
        Shared::ByClipboard => store.send(Action::LinkCopied),
        Shared::No => {
            store.send(Action::OfferLink(link));
            // The field is there only after the render.
            Timeout::new(0, || _ = focus::move_to("#link")).forget();
        }
    }
}
