use yew::prelude::*;

use super::open;
use crate::learn::{Attempt, LearnRoute, Phase, Subject};
use crate::platform::clock;
use crate::state::{Action, LearnAction, State};
use crate::ui::controls::{HintButton, LinkField, ShowWhy, WhySteps};
use crate::ui::hooks::{LinkOffer, ShareRequest, Sharing};
use crate::ui::panels::TextPlay;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, ButtonFocus, ButtonKind, Icon, anchor};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(crate) struct LearnControlsProps {
    pub(crate) sharing: Sharing,
    pub(crate) is_wide: bool,
}

/// Below the board, in a lesson or a puzzle.
#[component]
pub(crate) fn LearnControls(LearnControlsProps { sharing, is_wide }: &LearnControlsProps) -> Html {
    let store = use_store();
    let Some(attempt) = store.attempt() else { return anchor() };
    let (kind, is_solved) = (ButtonKind::Plain, attempt.phase == Phase::Solved);
    let (next_label, next) = what_follows(attempt);
    let share = |request: ShareRequest| sharing.request.reform(move |_| request.clone());
    let own_place = match attempt.subject {
        Subject::Lesson(lesson) => LearnRoute::Lesson(lesson),
        Subject::Puzzle(number, _) => LearnRoute::Puzzle(number),
    };
    html! {
        <>
            <div class="prompt">
                if let Some(LinkOffer::Field(link)) = &sharing.offer {
                    <LinkField {link} onclose={&sharing.close} />
                } else if store.mode.why.is_some() {
                    <WhySteps />
                } else if is_solved {
                    <Button
                        kind={ButtonKind::Primary}
                        label={next_label.clone()}
                        takes_focus={ButtonFocus::IfLost}
                        onclick={store.on(open(next))}
                    />
                    if let Some(result) = daily_result(&store, attempt) {
                        <Button
                            label={t!("button.share-result")}
                            onclick={share(ShareRequest::Place(own_place, Some(result)))}
                        />
                    }
                } else {
                    <ShowWhy />
                }
                if let Some(LinkOffer::Button(link)) = sharing.offer.clone() {
                    <Button
                        icon={Icon::Copy}
                        icon_only=true
                        label={t!("button.copy-link")}
                        onclick={share(ShareRequest::Copy(link))}
                    />
                }
            </div>
            <div class="actions">
                <Button
                    {kind}
                    icon={Icon::Learn}
                    label={t!("learn.name")}
                    onclick={store.on(open(LearnRoute::Menu))}
                />
                <Button
                    {kind}
                    icon={Icon::Again}
                    label={t!("button.restart")}
                    is_available={attempt.has_begun()}
                    onclick={store.on(Action::Learn(LearnAction::Restart))}
                />
                <HintButton />
                <Button
                    {kind}
                    icon={Icon::Next}
                    label={if is_solved { t!("button.next") } else { t!("button.skip") }}
                    onclick={store.on(open(next))}
                />
                <Button
                    {kind}
                    icon={Icon::Share}
                    label={t!("button.share")}
                    onclick={share(ShareRequest::Place(own_place, None))}
                />
            </div>
            <div class={if *is_wide { "panels" } else { "parts" }}>
                <TextPlay />
            </div>
        </>
    }
}

/// Puzzles stay within their game, and follow the last lesson.
fn what_follows(attempt: &Attempt) -> (String, LearnRoute) {
    match attempt.subject {
        Subject::Lesson(lesson) => match lesson.next() {
            Some(next) => (t!("button.next-lesson"), LearnRoute::Lesson(next)),
            None => (t!("button.next-puzzle"), LearnRoute::NextPuzzle(None)),
        },
        Subject::Puzzle(..) => {
            (t!("button.next-puzzle"), LearnRoute::NextPuzzle(Some(attempt.game.variant())))
        }
    }
}

fn daily_result(state: &State, attempt: &Attempt) -> Option<String> {
    let Subject::Puzzle(number, Some(day)) = attempt.subject else { return None };
    Some(words::daily_result(&clock::format_day(day), state.library.progress().solution(number)?))
}
