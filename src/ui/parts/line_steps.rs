//! The controls of Show why.

use yew::prelude::*;

use super::{Stepper, pill};
use crate::state::{Direction, Input, Playback};
use crate::ui::hooks::use_timeout;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Button, ButtonFocus, Icon};
use crate::words::t;

/// Time to see a move, or to hear it.
const STEP_MS: u32 = 1400;

pub(crate) fn show_why(icon_only: bool, send: &Sender) -> Html {
    html! {
        <Button
            key="why"
            icon={icon_only.then_some(Icon::Why)}
            {icon_only}
            label={t!("button.show-why")}
            onclick={send.on(Input::ShowWhy)}
        />
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct LineStepsProps {
    pub(crate) line: Playback,
    /// For the button that ends it.
    pub(crate) close_label: String,
    pub(crate) send: Sender,
}

/// Runs a line, until the player takes a step by hand.
#[component]
pub(crate) fn LineSteps(LineStepsProps { line, close_label, send }: &LineStepsProps) -> Html {
    use_timeout(line.is_running.then_some(line.steps), STEP_MS, send.with(|()| Input::Advance));
    html! {
        <Stepper
            can_go_back={line.can_browse(Direction::Back)}
            can_go_on={line.can_browse(Direction::Forward)}
            takes_focus={ButtonFocus::IfLost}
            send={send.clone()}
        >
            { pill(close_label.clone(), send, Input::Escape) }
        </Stepper>
    }
}
