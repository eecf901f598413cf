use yew::prelude::*;

use super::link_field::LinkField;
use super::review_steps::{ReviewProgress, ReviewSteps};
use super::send_buttons::SendButtons;
use super::sides::Sides;
use super::why_steps::{ShowWhy, WhySteps};
use crate::learn::{LearnRoute, Lesson};
use crate::library::{FriendStatus, Offer, Origin};
use crate::rules::Variant;
use crate::state::{Action, Coaching, State};
use crate::ui::hooks::{LinkOffer, ShareRequest, Sharing, visit};
use crate::ui::panels::MoveList;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonFocus, ButtonKind, Icon, Text};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(crate) struct PromptProps {
    pub(crate) sharing: Sharing,
    pub(crate) shows_moves: bool,
    pub(crate) onclosemoves: Callback<()>,
}

/// Below the board: one strip for whatever the moment calls for.
#[component]
pub(crate) fn Prompt(props: &PromptProps) -> Html {
    let store = use_store();
    let Sharing { request, offer, close } = &props.sharing;
    let is_showing_why = store.mode.why.is_some();
    let is_stepping =
        !is_showing_why && (props.shows_moves || store.mode.coaching.review().is_some());
    let can_send = store.record().is_friends_next() && !is_stepping && !is_showing_why;
    let field = if let Some(LinkOffer::Field(link)) = offer { Some(link) } else { None };
    let is_tall = if field.is_some() {
        can_send
    } else {
        is_stepping
            || (store.can_choose_sides()
                && (can_send || (offers_lesson(&store) && !is_showing_why)))
    };
    html! {
        <div class={classes!("prompt", is_tall.then_some("tall"))}>
            if can_send {
                <SendButtons onshare={request} />
            }
            if let Some(link) = field {
                <LinkField {link} onclose={close} />
            } else if is_showing_why {
                <WhySteps />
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
                <InPlay />
            }
            if let Some(LinkOffer::Button(link)) = offer.clone().filter(|_| !can_send) {
                <Button
                    icon={Icon::Copy}
                    icon_only={is_stepping || store.game().is_over()}
                    label={t!("button.copy-link")}
                    onclick={request.reform(move |_| ShareRequest::Copy(link.clone()))}
                />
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
    let offers_ladder = store.mode.offer == Some(Offer::Ladder);
    // Sending the last move comes first.
    let is_main = store.record().friend_status() != Some(FriendStatus::Unsent);
    html! {
        <>
            <Button
                kind={if is_main { ButtonKind::Primary } else { ButtonKind::Pill }}
                icon={(!store.record().is_friends_next() && !offers_ladder).then_some(Icon::Again)}
                {label}
                onclick={store.on(Action::PlayAgain)}
            />
            <Button
                label={t!("button.review")}
                onclick={store.on(Action::Review(store.record().id))}
            />
            if offers_ladder {
                <Button label={t!("button.try-ladder")} onclick={store.on(Action::TryLadder)} />
            }
        </>
    }
}

/// What there is to choose or to know while a game goes on. Most of the time that is nothing.
#[component]
fn InPlay() -> Html {
    let store = use_store();
    let record = store.record();
    html! {
        <>
            // The keys keep Yew from turning the one focused button into the other.
            if store.can_play_on() {
                <Button key="on" label={t!("button.play-on")} onclick={store.on(Action::PlayOn)} />
            } else if store.can_play_out() {
                <Button
                    key="out"
                    label={t!("button.play-out")}
                    onclick={store.on(Action::PlayOut)}
                />
            } else if store.can_choose_sides() {
                <Sides setup={record.setup()} onchange={store.sender().reform(Action::ChangeSetup)} />
            } else if record.friend().is_some() && record.origin == Origin::Received {
                // Whoever has been sent a game may never have seen it.
                <Text class="note" text={words::rule(record.game.variant())} />
            } else if let Some(text) = words::unscored(record) {
                <Text class="note" {text} />
            }
            <ShowWhy
                icon_only={store.can_choose_sides()}
            />
            if offers_lesson(&store) {
                <Button
                    class="invitation"
                    kind={ButtonKind::Plain}
                    icon={Icon::Learn}
                    label={t!("learn.offer")}
                    onclick={store.sender().reform(|_| visit(LearnRoute::Lesson(Lesson::Sending)))}
                />
            }
        </>
    }
}

fn offers_lesson(state: &State) -> bool {
    state.mode.offer == Some(Offer::UltimateLesson)
        && state.game().variant() == Variant::Ultimate
        && state.can_choose_sides()
        && !state.record().is_friends_next()
}
