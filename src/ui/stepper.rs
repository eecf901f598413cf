use yew::prelude::*;

use super::hooks::use_step_keys;
use super::store::use_store;
use super::widgets::{Button, ButtonFocus, Icon};
use crate::state::{Action, Direction};
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(super) struct StepperProps {
    pub(super) takes_focus: ButtonFocus,
    /// What is stepped through.
    pub(super) children: Html,
}

/// The buttons and keys that go one move back or on.
#[component]
pub(super) fn Stepper(StepperProps { takes_focus, children }: &StepperProps) -> Html {
    let store = use_store();
    use_step_keys(store.sender());
    html! {
        <div class="stepper">
            <Button
                icon={Icon::Previous}
                icon_only=true
                label={t!("button.previous-move")}
                is_available={store.step_target(Direction::Back).is_some()}
                onclick={store.on(Action::Step(Direction::Back))}
            />
            { children.clone() }
            <Button
                icon={Icon::Next}
                icon_only=true
                label={t!("button.next-move")}
                is_available={store.step_target(Direction::Forward).is_some()}
                takes_focus={*takes_focus}
                onclick={store.on(Action::Step(Direction::Forward))}
            />
        </div>
    }
}
