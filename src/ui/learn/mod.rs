//! Learn's screens. The status and the board are the game's own.

mod controls;
mod menu;

use yew::prelude::*;

pub(super) use controls::LearnControls;
pub(super) use menu::LearnMenu;

use super::controls::{NoticeBar, SoundSwitch};
use super::store::use_store;
use super::widgets::{Button, ButtonKind, Icon, Text};
use crate::learn::LearnRoute;
use crate::state::{Action, LearnAction};
use crate::words::{self, t};

fn open(place: LearnRoute) -> Action {
    Action::Learn(LearnAction::Open(Ok(place)))
}

/// Above the board: the way out, and what is being learnt.
#[component]
pub(super) fn LearnBar() -> Html {
    let store = use_store();
    let title = store.attempt().map_or_else(|| t!("learn.name"), words::attempt_title);
    html! {
        <header class="setup learn-bar">
            <div class="masthead">
                <Button
                    class="back"
                    kind={ButtonKind::Plain}
                    icon={Icon::Previous}
                    label={t!("button.leave-learn")}
                    onclick={store.on(Action::Learn(LearnAction::Leave))}
                />
                <SoundSwitch />
            </div>
            <h1>
                <Text text={title} />
            </h1>
            if let Some(notice) = store.mode.notice {
                <NoticeBar {notice} />
            }
        </header>
    }
}
