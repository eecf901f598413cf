use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::controls::{Prompt, Score, SetupBar, Toolbar};
use super::hooks::{
    use_computer, use_double_tap_guard, use_focus_rescue, use_links, use_sharing, use_shortcuts,
};
use super::panels::Panels;
use super::status_panel::StatusPanel;
use super::store::{SharedAutosave, Store, use_new_store};
use super::widgets::focus;
use crate::state::{Action, State};
use crate::view::BoardView;
use crate::words;

#[derive(Properties, PartialEq)]
pub(super) struct AppProps {
    pub(super) initial: Rc<State>,
    pub(super) autosave: SharedAutosave,
    pub(super) worker_script: AttrValue,
}

#[component]
pub(super) fn App(AppProps { initial, autosave, worker_script }: &AppProps) -> Html {
    let store = use_new_store(initial, autosave);
    use_links(&store);
    use_double_tap_guard();
    use_computer(&store, worker_script);
    let shows_digits = use_shortcuts(&store);
    let sharing = use_sharing(&store);
    let rescue = use_focus_rescue();
    let panels = use_node_ref();

    let onplay = use_callback(store.sender(), |square, send| send.emit(Action::Play(square)));
    let onmore = use_callback(panels.clone(), |_, panels| focus(panels));

    html! {
        <ContextProvider<Store> context={store.clone()}>
            <main class="app" onfocusin={rescue.onfocusin}>
                <SetupBar {onmore} />
                <StatusPanel
                    status={words::status(&store)}
                    count={store.mode.announcements}
                    is_busy={store.job().is_some()}
                />
                <Board
                    view={BoardView::of(&store)}
                    {shows_digits}
                    focus_requests={rescue.count}
                    {onplay}
                />
                <Prompt link={sharing.link_to_copy} oncloselink={sharing.close} />
                <Score />
                <Toolbar onshare={&sharing.share} />
                <Panels node_ref={panels} onshare={&sharing.share} />
            </main>
        </ContextProvider<Store>>
    }
}
