//! The Learn screen.

mod controls;
mod menu;

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::board::Board;
use super::parts::{Typing, screen_bar, sound_switch, text_play};
use super::status_panel::{StatusPanel, status_line};
use super::store::{ScreenProps, Sender, Store};
use crate::learn::{Book, Phase};
use crate::library::Switch;
use crate::platform::fetch::fetch_text;
use crate::platform::files;
use crate::rules::Mark;
use crate::state::Hint;
use crate::state::learn::{Action, Learn, Solving};
use crate::words::t;
use crate::{view, words};
use menu::Menu;

/// The list of lessons and puzzles, or one of them.
#[component]
pub(super) fn LearnScreen(ScreenProps { screen: learn, store }: &ScreenProps<Learn>) -> Html {
    use_puzzles(learn, &store.send);
    let has_sound = store.state.library.settings().is_on(Switch::Sound);
    let sound = sound_switch(has_sound, "wordless", &store.send);
    match learn.solving() {
        Some(solving) => html! {
            <div key="solving" class="parts">
                { screen_bar(words::learn::attempt_title(&solving.attempt), sound, store) }
                { exercise(learn, solving, store) }
            </div>
        },
        None => html! {
            <div key="menu" class="parts list-screen">
                { screen_bar(t!("learn.name"), sound, store) }
                { status_line(words::learn::menu_status(learn, store.latest.as_ref())) }
                <Menu
                    progress={store.state.library.progress().clone()}
                    book={learn.book.clone()}
                    send={store.send.clone()}
                />
            </div>
        },
    }
}

fn exercise(learn: &Learn, solving: &Solving, store: &Store) -> Html {
    let view = view::learn::board(solving);
    let caption = words::learn::caption(solving, store.latest.as_ref());
    let typing = Typing {
        position: solving.attempt.game.position().clone(),
        playable: solving.check_turn().into(),
        computer: Some(Mark::O),
        headline: caption.headline.clone(),
        turn: format!("{} {}", learn.learn_route(), solving.attempt.game.cursor()),
    };
    let is_busy = solving.attempt.phase == Phase::Judging || solving.hint == Some(Hint::Sought);
    html! {
        <>
            <StatusPanel {caption} subject={view.subject} outcome={view.outcome} {is_busy} />
            <Board {view} keys={store.keys} send={store.send.clone()} />
            { controls::prompt(solving, store) }
            { controls::toolbar(solving, &store.send) }
            <div class="side">{ text_play(typing, &store.send) }</div>
        </>
    }
}

/// Fetches the puzzles. After a failure, each move within Learn tries again.
#[hook]
fn use_puzzles(learn: &Learn, send: &Sender) {
    let (send, is_fetching) = (send.clone(), use_mut_ref(|| false));
    use_effect_with(learn.book.is_none().then(|| learn.learn_route()), move |wanted_at| {
        if wanted_at.is_some() && !is_fetching.replace(true) {
            spawn_local(async move {
                let book = fetch_text(&files::puzzles()).await.and_then(|text| Book::read(&text));
                is_fetching.replace(false);
                send.emit(Action::Fetched(book.map(Rc::new)));
            });
        }
    });
}
