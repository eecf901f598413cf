//! The card at the end of a game.

use std::cmp::Ordering;

use noughts::{Outcome, Rung};
use yew::prelude::*;

use crate::library::ladder::{self, LadderStep};
use crate::library::{FriendStatus, Offer};
use crate::state::State;
use crate::state::play::{Action, Play, next_starter};
use crate::ui::parts::pill;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Button, ButtonKind, Card, Icon, Tone, sprite, text};
use crate::view::BoardView;
use crate::words::{self, t};

pub(super) fn ending(play: &Play, view: &BoardView, state: &State, send: &Sender) -> Card {
    let (library, record) = (&state.library, state.library.current());
    let step = ladder::last_step(library);
    let label = match (step, next_starter(library)) {
        (Some(step), _) => t!("button.play-again.rung", rung = step.to),
        (None, Some(mark)) => t!("button.play-again.swapped", mark),
        (None, None) => t!("button.play-again"),
    };
    let offers_ladder = play.offer == Some(Offer::Ladder);
    // Sending the last move comes first.
    let is_main =
        record.friend_status() != Some(FriendStatus::Unsent) || state.tab.relay.carries(record);
    let is_crowded = offers_ladder || record.is_friends_next();
    let is_victory = view.outcome != Some(Outcome::Draw) && !view.is_defeat;
    let buttons = html! {
        <key="ending">
            <Button
                kind={if is_main { ButtonKind::Primary } else { ButtonKind::Pill }}
                icon={Icon::Again}
                {label}
                onclick={send.on(Action::PlayAgain)}
            />
            { offers_ladder.then(|| pill(t!("button.try-ladder"), send, Action::TryLadder)) }
            <Button
                icon={is_crowded.then_some(Icon::Review)}
                icon_only={is_crowded}
                label={t!("button.review")}
                onclick={send.on(Action::Review)}
            />
        </>
    };
    Card {
        tone: if is_victory { Tone::Good } else { Tone::Neutral },
        picture: step.map(rungs).unwrap_or_default(),
        buttons,
        ..Card::default()
    }
}

/// The whole Ladder. The player's rung has its number, and the one that they have left points to it.
fn rungs(step: LadderStep) -> Html {
    let rung = |rung: Rung| {
        let (class, inside) = match (rung.cmp(&step.to), rung == step.from) {
            (Ordering::Equal, _) => ("here", text(rung.to_string())),
            (Ordering::Less, true) => ("climbed", sprite(Icon::Next)),
            (Ordering::Greater, true) => ("dropped", sprite(Icon::Previous)),
            (Ordering::Less, false) => ("below", Html::default()),
            (Ordering::Greater, false) => ("above", Html::default()),
        };
        html! { <span {class}>{ inside }</span> }
    };
    html! {
        <div class="rungs" role="img" aria-label={words::play::ladder_step(step)}>
            { for Rung::all().map(rung) }
        </div>
    }
}
