//! The Learn screen.

mod card;
mod course;
mod download;
mod exercise;
mod menu;
mod picker;
mod progress;
mod row;
mod set;
mod worksheet;

use noughts_coach::Phase;
use yew::prelude::*;

use super::hooks::use_timeout;
use super::parts::{back_button, header_with, icon_button};
use super::status_panel::status_line;
use super::store::{ScreenProps, Store};
use super::widgets::Icon;
use crate::learn::{Day, LearnRoute, SetPage};
use crate::platform::clock;
use crate::state::learn::{ExerciseSource, Go, Learn, Page};
use crate::state::{Action, Input, Navigation, PAUSE_MS, Route, learn};
use crate::words::{self, game_name, t};

/// How often the screen looks whether midnight has passed.
const CALENDAR_MS: u32 = 10_000;

/// The player's progress, one game's course, a set of puzzles, or an exercise on the board.
#[component]
pub(super) fn LearnScreen(ScreenProps { screen: learn, store }: &ScreenProps<Learn>) -> Html {
    download::use_download(learn.wanted_download(&store.state.tab), &store.send);
    // The reply comes after a pause, even if it needs no engine, so that it is noticed.
    let is_replying = learn.solving().is_some_and(|it| matches!(it.run.phase, Phase::Replying(_)));
    use_timeout(is_replying.then_some(0), PAUSE_MS, store.send.with(|()| learn::Action::Reply));
    let today = use_today(matches!(**learn, Learn::Ready { page: Page::Menu, .. }));
    let (library, send) = (&store.state.library, &store.send);
    // Each page has its own key, so it is mounted afresh and the focus is moved into it.
    let (key, page) = match &**learn {
        Learn::Waiting { download, .. } => ("waiting", download::waiting(*download, send)),
        Learn::Ready { content, page, .. } => match page {
            Page::Menu => ("menu", menu::menu(content, library, today, send)),
            Page::Course(variant) => ("course", course::course(*variant, content, library, send)),
            Page::Solving(solving) => ("solving", exercise::exercise(solving, store)),
            Page::Picker(draft) => ("picker", picker::picker(draft, content, store)),
            Page::SetStart(set, go, _) => {
                ("start", set::start(set, Go::of(set, *go, library.learning()), send))
            }
            Page::SetResult(set, go) => ("result", set::result(set, *go, store)),
            Page::Worksheet(set) => ("worksheet", worksheet::questions(set, &content.book)),
            Page::Answers(set) => ("answers", worksheet::answers(set, &content.book)),
        },
    };
    let is_list = learn.solving().is_none();
    let layout = if is_list { "list-screen" } else { "exercise" };
    html! {
        <div {key} class={classes!("parts", "learn", layout, store.refusal_class())}>
            { header(learn, store) }
            { is_list.then(|| status_line(words::learn::status(learn, store.latest.as_ref()))) }
            { page }
        </div>
    }
}

/// The way up to the parent page, the title, and a smaller way back to the game.
fn header(learn: &Learn, store: &Store) -> Html {
    let send = &store.send;
    let (label, leave) = (t!("button.back-to-game"), send.on(Action::BACK_TO_GAME));
    let controls = match parent(learn) {
        Some((name, up)) => html! {
            <>{ back_button(name, send.on(up)) }{ icon_button(Icon::Close, label, leave) }</>
        },
        None => back_button(label, leave),
    };
    let title = match learn.solving().map(|it| &it.source) {
        // The way up names the game, and the bar below shows the step.
        Some(ExerciseSource::Step { lesson, .. }) => words::lesson_name(&lesson.name),
        _ => words::learn::title(learn),
    };
    header_with(title, controls, store)
}

/// The name of the page above this one, and the action that leads there.
fn parent(learn: &Learn) -> Option<(String, Action)> {
    let Learn::Ready { page, .. } = learn else { return None };
    let (name, route) = match (page, learn.solving().map(|it| &it.source)) {
        (Page::Menu, _) => return None,
        (Page::Worksheet(_) | Page::Answers(_), _) => {
            return Some((t!("button.close"), Input::Escape.into()));
        }
        (_, Some(ExerciseSource::Step { lesson, .. })) => {
            (game_name(lesson.variant), LearnRoute::Course(lesson.variant))
        }
        (_, Some(ExerciseSource::InSet { set, go, .. })) => {
            (t!("set.name"), LearnRoute::in_go(set, *go, SetPage::Result))
        }
        _ => (t!("learn.name"), LearnRoute::Menu),
    };
    Some((name, go(Navigation::Back, route)))
}

fn go(navigation: Navigation, route: LearnRoute) -> Action {
    Action::Go(navigation, Route::learn(route))
}

/// Today's date. The screen is rendered every few seconds while `is_shown`, to notice midnight.
#[hook]
fn use_today(is_shown: bool) -> Day {
    let looks = use_state(|| 0);
    let (count, next) = (looks.setter(), *looks + 1);
    use_timeout(is_shown.then_some(next), CALENDAR_MS, (move |()| count.set(next)).into());
    clock::day()
}
