//! The Learn screen.

mod controls;
mod course;
mod download;
mod exercise;
mod menu;
mod picker;
mod row;
mod set;
mod worksheet;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::parts::{pill, screen_bar, sound_switch};
use super::status_panel::status_line;
use super::store::ScreenProps;
use crate::learn::Day;
use crate::library::Switch;
use crate::platform::clock;
use crate::state::learn::{Course, Learn, Page};
use crate::state::{Action, Input, Navigation, Route};
use crate::words::{self, t};

/// How often the screen looks whether midnight has passed.
const CALENDAR_MS: u32 = 10_000;

/// The player's progress, one game's course, a set of puzzles, or an exercise on the board.
#[component]
pub(super) fn LearnScreen(ScreenProps { screen: learn, store }: &ScreenProps<Learn>) -> Html {
    download::use_download(learn.wanted_download(&store.state.tab), &store.send);
    exercise::use_reply(learn, &store.send);
    let today = use_today();
    let (library, send) = (&store.state.library, &store.send);
    let rating = exercise::use_rating(learn, library.learning());
    // Each page has its own key, so it is mounted afresh and the focus is moved into it.
    let (key, page) = match &**learn {
        Learn::Waiting { download, .. } => ("waiting", download::waiting(*download, send)),
        Learn::Ready { content, page, .. } => match page {
            Page::Menu => ("menu", menu::menu(content, library, today, send)),
            Page::Course(variant) => {
                ("course", course::course(&Course::of(*variant, content, library.learning()), send))
            }
            Page::Solving(solving) => {
                ("solving", exercise::exercise(solving, content, rating, store))
            }
            Page::Picker(draft) => ("picker", picker::picker(draft, content, store)),
            Page::SetResult(set) => ("result", set::result(set, &content.book, store)),
            Page::Worksheet(set) => ("worksheet", worksheet::worksheet(set, &content.book)),
        },
    };
    let is_list = learn.solving().is_none();
    let control = match &**learn {
        // An installed app may have no Back of its own.
        Learn::Ready { page: Page::Course(_) | Page::Picker(_) | Page::SetResult(_), .. } => {
            pill(t!("learn.name"), send, Action::Go(Navigation::Back, Route::LEARN))
        }
        Learn::Ready { page: Page::Worksheet(_), .. } => {
            pill(t!("button.close"), send, Input::Escape)
        }
        _ => sound_switch(library.settings().is_on(Switch::Sound), send),
    };
    html! {
        <div {key} class={classes!("parts", is_list.then_some("list-screen"))}>
            { screen_bar(words::learn::title(learn), control, store) }
            { is_list.then(|| status_line(words::learn::status(learn, library.learning(), store.latest.as_ref()))) }
            { page }
        </div>
    }
}

#[hook]
fn use_today() -> Day {
    let render = use_force_update();
    let today = clock::day();
    use_effect_with(today, move |&shown| {
        let timer = Interval::new(CALENDAR_MS, move || {
            if clock::day() != shown {
                render.force_update();
            }
        });
        move || drop(timer)
    });
    today
}
