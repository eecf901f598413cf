//! Controls that know about the game, and that more than one screen has.

mod line_steps;
mod link_offer;
mod move_list;
mod radio_group;
mod screen_bar;
mod sound_switch;
mod stepper;
mod storage_status;
mod type_moves;

pub(super) use line_steps::{LineSteps, show_why};
pub(super) use link_offer::{copy_button, link_field, offer_buttons, qr_button};
pub(super) use move_list::moves;
pub(super) use radio_group::{Radio, radio_group};
pub(super) use screen_bar::{header_with, screen_bar};
pub(super) use sound_switch::sound_switch;
pub(super) use stepper::Stepper;
pub(super) use storage_status::{damage_buttons, notice_bar};
pub(super) use type_moves::{Typing, text_play};

use yew::prelude::*;

use super::sender::Sender;
use super::widgets::{Button, ButtonFocus, ButtonKind, Icon, Select};
use crate::state::Action;

/// An outlined button that only sends an action.
pub(super) fn pill(label: String, send: &Sender, action: impl Into<Action>) -> Html {
    button(label, send.on(action))
}

/// An outlined button.
pub(super) fn button(label: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <Button {label} {onclick} /> }
}

/// The way back, at the start of a screen's header.
pub(super) fn back_button(label: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <Button class="back" kind={ButtonKind::Plain} icon={Icon::Previous} {label} {onclick} /> }
}

/// A button that may take the focus when it appears. With its `key`, Yew never makes it out of
/// another button.
pub(super) fn keyed_button(
    key: &str,
    kind: ButtonKind,
    takes_focus: ButtonFocus,
    label: String,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <Button {key} {kind} {takes_focus} {label} {onclick} /> }
}

/// An outlined button with an icon. Where room is short, only screen readers get the label.
pub(super) fn icon_pill(
    icon: Icon,
    label: String,
    icon_only: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <Button {icon} {label} {icon_only} {onclick} /> }
}

/// The button that a player most likely wants next.
pub(super) fn main_button(label: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <Button kind={ButtonKind::Primary} {label} {onclick} /> }
}

/// A button of a toolbar: an icon over its label.
pub(super) fn tool(
    icon: Icon,
    label: String,
    is_available: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <Button kind={ButtonKind::Plain} {icon} {label} {is_available} {onclick} /> }
}

/// A button that shows only its icon. Screen readers get the label.
pub(super) fn icon_button(icon: Icon, label: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <Button kind={ButtonKind::Plain} {icon} icon_only=true {label} {onclick} /> }
}

/// A list in which each option sends an action. `chosen` is an index.
pub(super) fn select<A: Into<Action>>(
    label: String,
    options: impl Iterator<Item = (String, A)>,
    chosen: usize,
    send: &Sender,
) -> Html {
    fn list(label: String, options: Vec<(String, Action)>, chosen: usize, send: &Sender) -> Html {
        let (options, actions): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let onchange = send.with(move |index: usize| actions[index].clone());
        html! { <Select {label} {options} {chosen} {onchange} /> }
    }
    // The inner function is not generic, so the wasm holds only one copy of it.
    list(label, options.map(|(name, action)| (name, action.into())).collect(), chosen, send)
}
