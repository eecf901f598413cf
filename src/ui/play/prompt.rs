//! Below the board: one strip for whatever the moment calls for.

use yew::prelude::*;

use super::move_list::MoveList;
use super::sides::sides;
use crate::learn::{FIRST_ULTIMATE_LESSON, LearnRoute};
use crate::library::{FriendStatus, GameRecord, Library, Offer, Origin, Setup};
use crate::notation::Link;
use crate::state::play::{
    Action, Event, Play, can_choose_sides, can_play_on, can_play_out, next_starter,
};
use crate::state::{self, AppEvent, LinkOffer, Navigation, Panel, PlayRoute, Route, SharePurpose};
use crate::ui::parts::{link_field, offer_buttons, pill, qr_button, show_why};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, ButtonFocus, ButtonKind, Icon, text_as};
use crate::words::{self, t};

pub(super) fn prompt(play: &Play, Store { state, send, latest, .. }: &Store) -> Html {
    if let Some(state::Event::Play(Event::OthersLink { link, may_claim })) = latest
        && play.panel != Some(Panel::MoveList)
    {
        return others_link(link, *may_claim, send);
    }
    let (record, offer) = (state.library.current(), state.tab.link_offer.as_ref());
    let shows_moves = play.panel == Some(Panel::MoveList);
    let can_send = record.is_friends_next() && !shows_moves;
    // A move's link is offered only beside Send move, whose buttons mark it as sent.
    let offer =
        offer.filter(|it| can_send || !matches!(it.outgoing.purpose, SharePurpose::Move(_)));
    let field = link_field(offer, send);
    let is_tall = if field.is_some() {
        can_send
    } else {
        let shares_row_with_sides = can_send || offer.is_some();
        shows_moves
            || (shares_row_with_sides && can_choose_sides(record))
            || play.offers_lesson(record)
    };
    // Each kind of content has its own place in the list, so that Yew never turns a focused button
    // into one that does something else.
    let is_plain = field.is_none() && !shows_moves;
    let is_crowded = shows_moves || record.game.is_over();
    html! {
        <div class={classes!("prompt", is_tall.then_some("tall"))}>
            if can_send {
                { send_buttons(record, send) }
            }
            if shows_moves && field.is_none() {
                <MoveList game={record.game.clone()} takes_focus={ButtonFocus::Always} send={send.clone()} />
                if can_play_on(record) {
                    { pill(t!("button.play-on"), send, Action::PlayOn) }
                }
                { pill(t!("study.name"), send, Action::Study) }
                { pill(t!("button.close-moves"), send, state::Action::BACK_TO_GAME) }
            }
            { field }
            if is_plain && record.game.is_over() {
                { ending(play, &state.library, send) }
            }
            if is_plain && !record.game.is_over() {
                { in_play(play, &state.library, send) }
            }
            if !can_send {
                { offer_buttons(offer, is_crowded, send) }
            } else if let Some(offer) = offer {
                { qr_button(true, qr_handler(offer, send)) }
            }
        </div>
    }
}

/// What can be done with another pair's link, for as long as the status speaks of it.
fn others_link(link: &Link, may_claim: bool, send: &Sender) -> Html {
    let look = state::Action::Go(Navigation::Push, Route::study_of(&link.game, link.game.cursor()));
    let claim = Route::Play(PlayRoute::Claim(link.clone().into()));
    html! {
        <div key="others" class="prompt">
            { pill(t!("button.look"), send, look) }
            if may_claim {
                { pill(t!("button.claim"), send, state::Action::Go(Navigation::Replace, claim)) }
            }
            <Button
                icon={Icon::Close}
                icon_only=true
                label={t!("button.close")}
                onclick={send.on(AppEvent::Reminder)}
            />
        </div>
    }
}

/// Showing a move's code sends that move, even if its share sheet has been dismissed.
fn qr_handler(LinkOffer { outgoing, .. }: &LinkOffer, send: &Sender) -> Callback<MouseEvent> {
    match outgoing.purpose {
        SharePurpose::Move(_) => send.on(Action::ShowMove),
        _ => send.on(state::Action::show_qr_code(outgoing.fragment.clone())),
    }
}

/// Send move and Copy link. They stay after the move has gone, since a message may have to be sent
/// again.
fn send_buttons(record: &GameRecord, send: &Sender) -> Html {
    let is_unsent = record.friend_status() == Some(FriendStatus::Unsent);
    // Play again and Review share the row.
    let is_crowded = record.game.is_over();
    let has_moves = !record.game.moves().is_empty();
    html! {
        <>
            <Button
                class="send-move"
                kind={if is_unsent { ButtonKind::Primary } else { ButtonKind::Pill }}
                icon={(!is_crowded).then_some(Icon::Send)}
                label={if has_moves { t!("button.send-move") } else { t!("button.send-invitation") }}
                onclick={send.on(Action::SendMove)}
            />
            <Button
                icon={Icon::Copy}
                icon_only={is_crowded}
                label={t!("button.copy-link")}
                onclick={send.on(Action::CopyMove)}
            />
        </>
    }
}

fn ending(play: &Play, library: &Library, send: &Sender) -> Html {
    let record = library.current();
    let label = match next_starter(library) {
        Some(mark) => t!("button.play-again.swapped", mark),
        None => t!("button.play-again"),
    };
    let offers_ladder = play.offer == Some(Offer::Ladder);
    // Sending the last move comes first.
    let is_main = record.friend_status() != Some(FriendStatus::Unsent);
    html! {
        <>
            <Button
                kind={if is_main { ButtonKind::Primary } else { ButtonKind::Pill }}
                icon={(!record.is_friends_next() && !offers_ladder).then_some(Icon::Again)}
                {label}
                onclick={send.on(Action::PlayAgain)}
            />
            { pill(t!("button.review"), send, Action::Review) }
            if offers_ladder {
                { pill(t!("button.try-ladder"), send, Action::TryLadder) }
            }
        </>
    }
}

/// What there is to choose or to know while a game goes on. Most of the time that is nothing.
fn in_play(play: &Play, library: &Library, send: &Sender) -> Html {
    let record = library.current();
    let first_lesson = Route::Learn(Ok(LearnRoute::lesson(FIRST_ULTIMATE_LESSON)));
    html! {
        <>
            // The keys keep Yew from turning the one focused button into the other.
            if can_play_on(record) {
                <Button key="on" label={t!("button.play-on")} onclick={send.on(Action::PlayOn)} />
            } else if can_play_out(record) {
                <Button key="out" label={t!("button.play-out")} onclick={send.on(Action::PlayOut)} />
            } else if can_choose_sides(record) {
                { sides(Setup { starter: record.starter(), ..record.setup() }, send) }
            } else if record.friend().is_some() && record.origin == Origin::Received {
                // Whoever has been sent a game may never have seen it.
                { text_as("note", words::rule(record.game.variant())) }
            } else if let Some(reason) = words::play::unscored(library) {
                { text_as("note", reason) }
            }
            if play.why(library).is_some() {
                { show_why(can_choose_sides(record), send) }
            }
            if play.offers_lesson(record) {
                <Button
                    class="invitation"
                    kind={ButtonKind::Plain}
                    icon={Icon::Mortarboard}
                    label={t!("learn.offer")}
                    onclick={send.on(state::Action::Go(Navigation::Push, first_lesson))}
                />
            }
        </>
    }
}
