use yew::prelude::*;

use super::link_field::LinkField;
use super::review_steps::{ReviewProgress, ReviewSteps};
use super::sides::Sides;
use crate::state::{Action, Coaching};
use crate::ui::panels::MoveList;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonFocus, ButtonKind, Icon, Text};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(crate) struct PromptProps {
    /// A link that the player has to copy by hand.
    pub(crate) link: Option<AttrValue>,
    pub(crate) oncloselink: Callback<MouseEvent>,
    pub(crate) shows_moves: bool,
    pub(crate) onclosemoves: Callback<()>,
}

/// Below the board: one strip for whatever the moment calls for.
#[component]
pub(crate) fn Prompt(props: &PromptProps) -> Html {
    let store = use_store();
    let is_tall =
        props.link.is_none() && (props.shows_moves || store.mode.coaching.review().is_some());
    html! {
        <div class={classes!("prompt", is_tall.then_some("tall"))}>
            if let Some(link) = &props.link {
                <LinkField {link} onclose={&props.oncloselink} />
            } else if let Coaching::Judging(review) = &store.mode.coaching {
                <ReviewProgress judged={review.progress().0} moves={review.progress().1} />
            } else if store.mode.coaching.review().is_some() {
                <ReviewSteps />
            } else if props.shows_moves {
                <MoveList takes_focus={ButtonFocus::Always} />
                if store.can_play_on() {
                    <Button label={t!("button.play-on")} onclick={store.on(Action::PlayOn)} />
                }
                <Button
                    label={t!("button.close-moves")}
                    onclick={props.onclosemoves.reform(drop)}
                />
            } else if store.game().is_over() {
                <Ending />
            } else {
                <Offer />
            }
        </div>
    }
}

#[component]
fn Ending() -> Html {
    let store = use_store();
    let label = match store.next_starter() {
        Some(mark) => t!("button.play-again.swapped", mark),
        None => t!("button.play-again"),
    };
    html! {
        <>
            <Button
                kind={ButtonKind::Primary}
                icon={Icon::Again}
                {label}
                onclick={store.on(Action::PlayAgain)}
            />
            <Button
                label={t!("button.review")}
                onclick={store.on(Action::Review(store.record().id))}
            />
        </>
    }
}

/// What there is to choose or to know while a game goes on. Most of the time that is nothing.
#[component]
fn Offer() -> Html {
    let store = use_store();
    let record = store.record();
    html! {
        // The keys keep Yew from turning the one focused button into the other.
        if store.can_play_on() {
            <Button key="on" label={t!("button.play-on")} onclick={store.on(Action::PlayOn)} />
        } else if store.can_play_out() {
            <Button key="out" label={t!("button.play-out")} onclick={store.on(Action::PlayOut)} />
        } else if record.undo_target().is_none() {
            <Sides setup={record.setup} onchange={store.sender().reform(Action::ChangeSetup)} />
        } else if let Some(text) = words::unscored(record) {
            <Text class="note" {text} />
        }
    }
}
