use yew::prelude::*;

use super::board::{Board, BoardView};
use super::hooks::{use_computer, use_focus_rescue, use_links, use_shortcuts, use_warm_up};
use super::status_panel::StatusPanel;
use super::store::use_store;
use super::{controls, panels};
use crate::state::Action;
use crate::words;

#[component]
pub(super) fn App() -> Html {
    let store = use_store();
    use_links(&store);
    use_shortcuts(&store);
    use_computer(&store);
    use_focus_rescue();
    use_warm_up(&store);
    let onplay = use_memo((), |()| store.sender().reform(Action::Play));

    html! {
        <main class="app">
            { controls::setup(&store) }
            <StatusPanel
                status={words::status(&store)}
                count={store.announcements}
                is_busy={store.job().is_some()}
            />
            <Board view={BoardView::of(&store)} onplay={(*onplay).clone()} />
            { controls::prompt(&store) }
            { controls::score(&store) }
            { controls::actions(&store) }
            { panels::all(&store) }
        </main>
    }
}
