//! The controls of Show why.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::state::Action;
use crate::ui::stepper::Stepper;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonFocus, Icon, anchor};
use crate::words::t;

/// Time to see a move, or to hear it.
const STEP_MS: u32 = 1400;

#[derive(Properties, PartialEq)]
pub(crate) struct ShowWhyProps {
    #[prop_or_default]
    pub(crate) icon_only: bool,
}

/// Shows nothing unless there is a line to show.
#[component]
pub(crate) fn ShowWhy(&ShowWhyProps { icon_only }: &ShowWhyProps) -> Html {
    let store = use_store();
    html! {
        if store.can_show_why() {
            <Button
                icon={icon_only.then_some(Icon::Why)}
                {icon_only}
                label={t!("button.show-why")}
                onclick={store.on(Action::ShowWhy)}
            />
        } else {
            { anchor() }
        }
    }
}

#[component]
pub(crate) fn WhySteps() -> Html {
    let store = use_store();
    let running_at = store.demonstration().filter(|it| it.is_running).map(|it| it.steps);
    use_effect_with((running_at, store.sender()), |(running_at, send)| {
        let send = send.clone();
        let timer =
            running_at.map(|_| Timeout::new(STEP_MS, move || send.emit(Action::AdvanceWhy)));
        move || drop(timer)
    });
    let has_missed = store.attempt().is_some() && store.mode.coaching.advice().is_none();
    let label = if has_missed { t!("button.retry") } else { t!("button.close-why") };
    let close = html! { <Button {label} onclick={store.on(Action::CloseWhy)} /> };
    html! {
        if store.demonstration().is_some() {
            <Stepper takes_focus={ButtonFocus::IfLost}>{ close }</Stepper>
        } else {
            { close }
        }
    }
}
