use std::rc::Rc;

use yew::prelude::*;

use super::announcer::Announcer;
use super::board::Board;
use super::controls::{Header, SetupBar};
use super::game_controls::{GameControls, Opened};
use super::hooks::{
    use_computer, use_double_tap_guard, use_focus_rescue, use_language, use_links, use_puzzles,
    use_sharing, use_shortcuts, use_sound, use_wide_screen,
};
use super::learn::{LearnBar, LearnControls, LearnMenu};
use super::status_panel::StatusPanel;
use super::store::{SharedAutosave, Store, use_new_store};
use crate::library::Switch;
use crate::platform::language;
use crate::rules::Mark;
use crate::state::{Action, Learning, State, Task};
use crate::view::BoardView;
use crate::words;

#[derive(Properties, PartialEq)]
pub(super) struct AppProps {
    pub(super) initial: Rc<State>,
    pub(super) autosave: SharedAutosave,
    pub(super) worker_script: AttrValue,
    pub(super) puzzle_file: AttrValue,
    pub(super) announcer: Announcer,
}

/// A header, the status, the board and its controls. Learn swaps the first and the last.
#[component]
pub(super) fn App(props: &AppProps) -> Html {
    let store = use_new_store(&props.initial, &props.autosave, &props.announcer);
    use_links(&store);
    use_language(&store);
    use_computer(&store, &props.worker_script);
    use_puzzles(&store, &props.puzzle_file);
    use_sound(&store);
    use_double_tap_guard();
    let has_keyboard = use_shortcuts(&store);
    let sharing = use_sharing(&store);
    let rescue = use_focus_rescue();
    let is_wide = use_wide_screen();
    let opened = use_state_eq(|| Opened::Nothing);

    let onplay = use_callback(store.sender(), |square, send| send.emit(Action::Play(square)));
    let onopen = use_callback(opened.setter(), |what, opened| opened.set(what));
    let onmore = use_callback(opened.setter(), |_, opened| opened.set(Opened::Sheet));
    let shows_digits = has_keyboard && store.settings().is_on(Switch::Shortcuts);
    let view = BoardView::of(&store);
    let is_busy = store.job().is_some_and(|job| !matches!(job.task, Task::Outcomes(_)));

    // A part whose props stay the same would not render again, so another language replaces it.
    let language = language::tag();
    let learning = &store.mode.learning;
    let is_in_menu = matches!(learning, Some(Learning::Menu(_)));
    html! {
        <ContextProvider<Store> context={store.clone()}>
            <div
                class={classes!("parts", is_in_menu.then_some("in-menu"))}
                onfocusin={rescue.onfocusin}
            >
                if learning.is_some() {
                    <LearnBar />
                } else {
                    <SetupBar
                        key={&*language}
                        header={Header::of(&store)}
                        send={store.sender()}
                        onmore={(!is_wide).then_some(onmore)}
                    />
                }
                <StatusPanel
                    shown={words::shown(&store)}
                    turn={side_in_status(&store, &view)}
                    outcome={view.outcome}
                    {is_busy}
                />
                if is_in_menu {
                    <LearnMenu />
                } else {
                    <Board
                        key={&*language}
                        {view}
                        {shows_digits}
                        focus_requests={rescue.count}
                        {onplay}
                    />
                }
                if learning.is_none() {
                    <GameControls {sharing} {is_wide} opened={*opened} {onopen} />
                } else if !is_in_menu {
                    <LearnControls {sharing} {is_wide} />
                }
            </div>
        </ContextProvider<Store>>
    }
}

/// A step of Show why is about the side that has made it, and Learn is about the learner.
fn side_in_status(state: &State, view: &BoardView) -> Mark {
    match (state.demonstration(), state.attempt()) {
        (Some(_), _) => view.turn.other(),
        (None, Some(_)) => Mark::X,
        (None, None) => view.turn,
    }
}
