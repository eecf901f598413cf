use yew::prelude::*;

use super::link_field::LinkField;
use super::review_steps::{ReviewProgress, ReviewSteps};
use super::sides::Sides;
use crate::state::{Action, Coaching};
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Text};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(crate) struct PromptProps {
    /// A link that the player has to copy by hand.
    pub(crate) link: Option<AttrValue>,
    pub(crate) oncloselink: Callback<MouseEvent>,
}

/// Below the board: one strip for whatever the moment calls for.
#[component]
pub(crate) fn Prompt(PromptProps { link, oncloselink }: &PromptProps) -> Html {
    let store = use_store();
    let record = store.record();
    let unscored = words::unscored(record);
    let is_plain = link.is_none()
        && !matches!(store.mode.coaching, Coaching::Judging(_) | Coaching::Reviewing { .. });
    html! {
        <div class="prompt">
            if let Some(link) = link {
                <LinkField {link} onclose={oncloselink} />
            } else if let Coaching::Judging(review) = &store.mode.coaching {
                <ReviewProgress judged={review.progress().0} moves={review.progress().1} />
            } else if store.mode.coaching.review().is_some() {
                <ReviewSteps />
            } else if record.game.is_over() {
                // The keys keep Yew from turning the one focused button into the other.
                <Button
                    key="review"
                    label={t!("button.review")}
                    onclick={store.on(Action::Review(record.id))}
                />
            } else if store.can_play_on() {
                <Button
                    key="play-on"
                    label={t!("button.play-on")}
                    onclick={store.on(Action::PlayOn)}
                />
            } else if record.undo_target().is_none() && unscored.is_none() {
                <Sides setup={record.setup} onchange={store.sender().reform(Action::ChangeSetup)} />
            }
            if let Some(text) = unscored.filter(|_| is_plain) {
                <Text class="note" {text} />
            }
        </div>
    }
}
