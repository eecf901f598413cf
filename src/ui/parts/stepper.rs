use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::state::{Direction, Input};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Button, ButtonFocus, Icon, is_chord, is_focus_in};
use crate::words::t;

#[derive(Properties, PartialEq)]
pub(crate) struct StepperProps {
    pub(crate) can_go_back: bool,
    pub(crate) can_go_on: bool,
    pub(crate) takes_focus: ButtonFocus,
    /// A selector for where the focus must be for the arrow keys to step. With `None` they step
    /// from anywhere.
    #[prop_or_default]
    pub(crate) arrows_within: Option<&'static str>,
    pub(crate) send: Sender,
    /// What is stepped through.
    pub(crate) children: Html,
}

/// The buttons that go one move back or on. While it is there, Page Up, Page Down and the side
/// arrows do the same.
#[component]
pub(crate) fn Stepper(props: &StepperProps) -> Html {
    use_effect_with((props.send.clone(), props.arrows_within), |&(ref send, arrows_within)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(direction) = direction(event.unchecked_ref(), arrows_within) {
                    event.prevent_default();
                    send.emit(Input::Browse(direction));
                }
            });
        move || drop(listener)
    });
    html! {
        <div class="stepper">
            <Button
                icon={Icon::Previous}
                icon_only=true
                label={t!("button.previous-move")}
                is_available={props.can_go_back}
                onclick={props.send.on(Input::Browse(Direction::Back))}
            />
            { props.children.clone() }
            <Button
                icon={Icon::Next}
                icon_only=true
                label={t!("button.next-move")}
                is_available={props.can_go_on}
                takes_focus={props.takes_focus}
                onclick={props.send.on(Input::Browse(Direction::Forward))}
            />
        </div>
    }
}

fn direction(event: &KeyboardEvent, arrows_within: Option<&str>) -> Option<Direction> {
    // The board has already handled any arrow key that was meant for it.
    if event.default_prevented() || is_chord(event) {
        return None;
    }
    let takes_arrows =
        !is_focus_in("input, select, textarea") && arrows_within.is_none_or(is_focus_in);
    match event.key().as_str() {
        "PageUp" => Some(Direction::Back),
        "PageDown" => Some(Direction::Forward),
        "ArrowLeft" if takes_arrows => Some(Direction::Back),
        "ArrowRight" if takes_arrows => Some(Direction::Forward),
        _ => None,
    }
}
