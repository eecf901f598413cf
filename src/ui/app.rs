use std::rc::Rc;

use yew::prelude::*;

use super::announcer::Announcer;
use super::board::Board;
use super::controls::{Prompt, Score, SetupBar, Toolbar};
use super::hooks::{
    use_computer, use_double_tap_guard, use_focus_rescue, use_language, use_links, use_puzzles,
    use_sharing, use_shortcuts, use_sound, use_wide_screen,
};
use super::learn::{LearnBar, LearnControls, LearnMenu};
use super::panels::{Panels, TextPlay};
use super::status_panel::StatusPanel;
use super::store::{SharedAutosave, Store, use_new_store};
use super::widgets::Sheet;
use crate::library::Switch;
use crate::platform::language;
use crate::rules::Mark;
use crate::state::{Action, Event, Learning, State, Task};
use crate::view::BoardView;
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(super) struct AppProps {
    pub(super) initial: Rc<State>,
    pub(super) autosave: SharedAutosave,
    pub(super) worker_script: AttrValue,
    pub(super) puzzle_file: AttrValue,
    pub(super) announcer: Announcer,
}

/// What a screen with no column for the panels has opened.
#[derive(Clone, Copy, PartialEq)]
enum Opened {
    Nothing,
    Sheet,
    /// Below the board, which the sheet would hide.
    MoveList,
}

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
    let open = use_callback(opened.setter(), |what, opened| opened.set(what));
    let close = use_callback(open.clone(), |(), open| open.emit(Opened::Nothing));
    let must_close_moves = *opened == Opened::MoveList && needs_prompt(&store);
    let close_moves = must_close_moves.then(|| close.clone());
    use_effect_with(store.mode.events, move |_| {
        if let Some(close) = close_moves {
            close.emit(());
        }
    });
    let shows_digits = has_keyboard && store.settings().is_on(Switch::Shortcuts);
    let view = BoardView::of(&store);
    // A step of Show why is about the side that has made it, and Learn is about the learner.
    let turn = match (store.demonstration(), store.attempt()) {
        (Some(_), _) => view.turn.other(),
        (None, Some(_)) => Mark::X,
        (None, None) => view.turn,
    };
    let is_busy = store.job().is_some_and(|job| !matches!(job.task, Task::Outcomes(_)));
    let status = html! {
        <StatusPanel shown={words::shown(&store)} {turn} outcome={view.outcome} {is_busy} />
    };

    // A part whose props stay the same would not render again, so another language replaces it.
    let language = language::tag();
    let is_learning = store.mode.learning.is_some();
    let is_in_menu = matches!(store.mode.learning, Some(Learning::Menu(_)));
    html! {
        <ContextProvider<Store> context={store.clone()}>
            <div
                class={classes!("parts", is_in_menu.then_some("in-menu"))}
                onfocusin={rescue.onfocusin}
            >
                if is_learning {
                    <LearnBar />
                } else {
                    <SetupBar
                        key={&*language}
                        onmore={(!is_wide).then(|| open.reform(|_| Opened::Sheet))}
                    />
                }
                { status }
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
                if !is_learning {
                    <Prompt
                        key={&*language}
                        sharing={sharing.clone()}
                        shows_moves={!is_wide && *opened == Opened::MoveList}
                        onclosemoves={&close}
                    />
                    <Score />
                    <Toolbar onshare={&sharing.request} />
                    if is_wide {
                        <Panels onshare={&sharing.request}>
                            <TextPlay />
                        </Panels>
                    } else {
                        <TextPlay />
                    }
                    if !is_wide && *opened == Opened::Sheet {
                        <Sheet title={t!("button.more")} onclose={&close}>
                            <Panels
                                onshare={&sharing.request}
                                onmovelist={open.reform(|_| Opened::MoveList)}
                                onneedboard={&close}
                            />
                        </Sheet>
                    }
                } else if !is_in_menu {
                    <LearnControls {sharing} />
                    <div class={if is_wide { "panels" } else { "parts" }}>
                        <TextPlay />
                    </div>
                }
            </div>
        </ContextProvider<Store>>
    }
}

/// Whether the last event has called for a button whose place the move list takes.
fn needs_prompt(state: &State) -> bool {
    match state.mode.event {
        Event::NewGame | Event::LevelChosen | Event::LinkOpened | Event::FriendsLink(_) => true,
        _ => {
            state.mode.has_just_moved
                && (state.game().is_over() || state.record().is_friends_next())
        }
    }
}
