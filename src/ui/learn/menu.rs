use std::rc::Rc;

use gloo::timers::callback::Interval;
use strum::VariantArray;
use yew::prelude::*;

use crate::learn::{Book, Day, LearnRoute, Lesson};
use crate::library::Progress;
use crate::platform::clock;
use crate::rules::Variant;
use crate::state::{Action, Route, Way};
use crate::ui::board::thumbnail;
use crate::ui::hooks::use_language;
use crate::ui::store::Sender;
use crate::ui::widgets::{Icon, sprite, text_as};
use crate::words::{self, t};

/// How often the menu looks whether midnight has passed.
const CALENDAR_MS: u32 = 10_000;

#[derive(Properties, PartialEq)]
pub(super) struct MenuProps {
    pub(super) progress: Progress,
    pub(super) book: Option<Rc<Book>>,
    pub(super) send: Sender,
}

/// The puzzles and the lessons, with how far the player has come.
#[component]
pub(super) fn Menu(MenuProps { progress, book, send }: &MenuProps) -> Html {
    use_language();
    let today = use_today();
    let daily = Entry {
        title: t!("puzzle.daily"),
        note: clock::format_day(today),
        picture: None,
        is_done: book.as_ref().and_then(|book| progress.solution(book.daily(today)?)).is_some(),
        onclick: send.with(|_| open(LearnRoute::Daily(clock::day()))),
    };
    let next_puzzle = |title, note, variant| Entry {
        title,
        note,
        picture: None,
        is_done: false,
        onclick: send.on(open(LearnRoute::NextPuzzle(variant))),
    };
    let lesson = |&lesson: &Lesson| {
        let game = lesson.exercise().game;
        Entry {
            title: words::learn::lesson(lesson).title,
            note: words::game_name(game.variant()),
            picture: Some(thumbnail(game.position())),
            is_done: progress.lessons.contains(&lesson),
            onclick: send.on(open(LearnRoute::Lesson(lesson))),
        }
    };
    let by_game = |&variant: &Variant| {
        let note = tally(variant, book.as_ref()?, progress)?;
        Some(next_puzzle(words::game_name(variant), note, Some(variant)))
    };
    let any_puzzle = next_puzzle(t!("button.next-puzzle"), t!("puzzle.next.about"), None);
    html! {
        <div class="learn-menu landing" tabindex="-1">
            { section(t!("learn.puzzles"), vec![daily, any_puzzle]) }
            { section(t!("learn.lessons"), Lesson::VARIANTS.iter().map(lesson).collect()) }
            if book.is_some() {
                { section(t!("learn.puzzles-by-game"), Variant::VARIANTS.iter().filter_map(by_game).collect()) }
            }
        </div>
    }
}

fn open(route: LearnRoute) -> Action {
    Action::Go(Way::In, Route::Learn(Ok(route)))
}

/// How many of a game's puzzles are solved, if it has any.
fn tally(variant: Variant, book: &Book, progress: &Progress) -> Option<String> {
    let total = book.puzzles().filter(|(_, puzzle)| puzzle.variant == variant).count();
    let solved = progress.puzzles.iter().filter(|it| it.is_solved);
    let solved = solved.filter(|it| book.get(it.puzzle).is_some_and(|it| it.variant == variant));
    (total > 0).then(|| t!("puzzle.tally", solved = solved.count(), total))
}

#[hook]
fn use_today() -> Day {
    let today = use_state_eq(clock::day);
    use_effect_with(today.setter(), |today| {
        let today = today.clone();
        let timer = Interval::new(CALENDAR_MS, move || today.set(clock::day()));
        move || drop(timer)
    });
    *today
}

struct Entry {
    title: String,
    note: String,
    picture: Option<Html>,
    is_done: bool,
    onclick: Callback<MouseEvent>,
}

fn section(heading: String, entries: Vec<Entry>) -> Html {
    html! {
        <>
            <h2>{ heading }</h2>
            <ul>
                for Entry { title, note, picture, is_done, onclick } in entries {
                    <li>
                        <button type="button" class="entry pictured" {onclick}>
                            { picture }
                            <span>{ text_as("title", title) }{ text_as("note", note) }</span>
                            if is_done {
                                <span class="done" role="img" aria-label={t!("learn.done")}>
                                    { sprite(Icon::Done) }
                                </span>
                            }
                        </button>
                    </li>
                }
            </ul>
        </>
    }
}
