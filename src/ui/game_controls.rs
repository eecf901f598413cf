use yew::prelude::*;

use super::controls::{Prompt, Score, Toolbar};
use super::hooks::Sharing;
use super::panels::{Panels, TextPlay};
use super::store::use_store;
use super::widgets::Sheet;
use crate::platform::language;
use crate::state::{Event, State};
use crate::words::t;

/// What a screen with no column for the panels has opened.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opened {
    Nothing,
    Sheet,
    /// Below the board, which the sheet would hide.
    MoveList,
}

#[derive(Properties, PartialEq)]
pub(super) struct GameControlsProps {
    pub(super) sharing: Sharing,
    pub(super) is_wide: bool,
    pub(super) opened: Opened,
    pub(super) onopen: Callback<Opened>,
}

/// All that follows the board in a game.
#[component]
pub(super) fn GameControls(props: &GameControlsProps) -> Html {
    let &GameControlsProps { ref sharing, is_wide, opened, ref onopen } = props;
    let store = use_store();
    let close = use_callback(onopen.clone(), |(), open| open.emit(Opened::Nothing));
    let close_moves = (opened == Opened::MoveList && needs_prompt(&store)).then(|| close.clone());
    use_effect_with(store.mode.events, move |_| {
        if let Some(close) = close_moves {
            close.emit(());
        }
    });

    let onshare = &sharing.request;
    html! {
        <>
            <Prompt
                key={language::tag()}
                sharing={sharing.clone()}
                shows_moves={!is_wide && opened == Opened::MoveList}
                onclosemoves={&close}
            />
            <Score />
            <Toolbar {onshare} />
            if is_wide {
                <Panels {onshare}>
                    <TextPlay />
                </Panels>
            } else {
                <TextPlay />
            }
            if !is_wide && opened == Opened::Sheet {
                <Sheet title={t!("button.more")} onclose={&close}>
                    <Panels
                        {onshare}
                        onmovelist={onopen.reform(|_| Opened::MoveList)}
                        onneedboard={&close}
                    />
                </Sheet>
            }
        </>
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
