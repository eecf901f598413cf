//! Below the board: one card for whatever the moment calls for. Nothing here can move the board.

use yew::prelude::*;

use super::ending::ending;
use super::sending::{friend_buttons, offered_link};
use super::sides::sides;
use crate::learn::{LearnRoute, first_lesson};
use crate::library::{Library, LiveStage, Setup};
use crate::notation::Link;
use crate::state::play::{Action, Event, Play, can_choose_sides, can_play_on, can_play_out};
use crate::state::{self, AppEvent, Navigation, PlayRoute, Route};
use crate::ui::board::danger_key;
use crate::ui::parts::{icon_pill, keyed_button, pill, show_why};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::ButtonFocus::Never;
use crate::ui::widgets::ButtonKind::Pill;
use crate::ui::widgets::{Button, Card, Icon, Tone, card, note};
use crate::view::BoardView;
use crate::words::{self, t};

/// `sentence` is what the board and the headline cannot show. It may be empty.
pub(super) fn prompt(play: &Play, view: &BoardView, sentence: String, store: &Store) -> Html {
    let Store { state, send, latest, .. } = store;
    let (library, record) = (&state.library, state.library.current());
    if let Some(state::Event::Play(Event::OthersLink { link, may_claim })) = latest {
        let buttons = others_link(link, *may_claim, send);
        return card(Card { tone: Tone::Bad, sentence, buttons, ..Card::default() });
    }
    let is_over = record.game.is_over();
    let own =
        if is_over { ending(play, view, state, send) } else { in_play(play, view, library, send) };
    let is_bad_link = matches!(latest, Some(state::Event::Play(Event::BadLink(_))));
    let (tab, stage) = (&state.tab, state.tab.relay.stage(record));
    let tone = match stage {
        _ if is_bad_link || tab.relay.trouble.is_some() => Tone::Bad,
        Some(LiveStage::Taken) => Tone::Bad,
        Some(LiveStage::Invited | LiveStage::Inviting) => Tone::Neutral,
        _ => own.tone,
    };
    let is_live = stage == Some(LiveStage::Joined) && tone == Tone::Quiet;
    // News takes the place of a hint's reason, and must not be labelled as one.
    let has_news = || latest.as_ref().is_some_and(|it| !words::play::news(library, it).is_empty());
    card(Card {
        tone,
        label: own
            .label
            .filter(|_| is_over || !has_news())
            .or_else(|| is_live.then(|| (Icon::Live, t!("live.name")))),
        picture: words::live::relay_note(record, &tab.relay).map_or(own.picture, note),
        sentence,
        // Each kind of button has its own place in the list, so that Yew never turns a focused one
        // into one that does something else.
        buttons: html! { <>{ friend_buttons(record, tab, send) }{ own.buttons }{ offered_link(record, tab, send) }</> },
    })
}

/// What can be done with another pair's link, for as long as the card speaks of it.
fn others_link(link: &Link, may_claim: bool, send: &Sender) -> Html {
    let look = state::Action::Go(Navigation::Push, Route::study_of(&link.game, link.game.cursor()));
    let claim = Route::Play(PlayRoute::Claim(link.clone().into()));
    html! {
        <key="others">
            { pill(t!("button.look"), send, look) }
            if may_claim {
                { pill(t!("button.claim"), send, state::Action::Go(Navigation::Replace, claim)) }
            }
            { icon_pill(Icon::Close, t!("button.close"), true, send.on(AppEvent::Reminder)) }
        </>
    }
}

/// What there is to choose or to know while a game goes on. Most of the time that is nothing.
fn in_play(play: &Play, view: &BoardView, library: &Library, send: &Sender) -> Card {
    let (record, variant) = (library.current(), library.current().game.variant());
    let lesson = || Route::learn(LearnRoute::lesson(first_lesson(variant)));
    let buttons = html! {
        <key="in-play">
            // The keys keep Yew from turning the one focused button into the other.
            if can_play_on(record) {
                { keyed_button("on", Pill, Never, t!("button.play-on"), send.on(Action::PlayOn)) }
            } else if can_play_out(record) {
                { keyed_button("out", Pill, Never, t!("button.play-out"), send.on(Action::PlayOut)) }
            } else if can_choose_sides(record) {
                { sides(Setup { starter: record.starter(), ..record.setup() }, send) }
            }
            if play.why(library).is_some() {
                { show_why(can_choose_sides(record), send) }
            }
            if play.offers_lesson(library) {
                <Button
                    class="invitation"
                    icon={Icon::Mortarboard}
                    label={t!("learn.offer", game = words::game_name(variant))}
                    onclick={send.on(state::Action::Go(Navigation::Push, lesson()))}
                />
            }
        </>
    };
    match play.hint {
        Some(_) => {
            let label = Some((Icon::Hint, t!("button.hint")));
            Card { tone: Tone::Neutral, label, buttons, ..Card::default() }
        }
        None => Card { picture: danger_key(view), buttons, ..Card::default() },
    }
}
