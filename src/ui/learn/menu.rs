use gloo::timers::callback::Interval;
use strum::VariantArray;
use yew::prelude::*;

use super::open;
use crate::learn::{Day, LearnRoute, Lesson};
use crate::platform::clock;
use crate::rules::{Position, Variant};
use crate::state::State;
use crate::ui::board::Thumbnail;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Sprite, Text, focus, is_focus_lost};
use crate::words::{self, t};

/// How often the menu looks whether midnight has passed.
const CALENDAR_MS: u32 = 10_000;

/// The puzzles and the lessons, with how far the player has come.
#[component]
pub(crate) fn LearnMenu() -> Html {
    let store = use_store();
    let today = use_today();
    let menu = use_node_ref();
    // The control that led here has gone. But a menu that waits for a puzzle is about to go too.
    use_effect_with(
        (menu.clone(), store.place() == Some(LearnRoute::Menu)),
        |(menu, is_staying)| {
            if *is_staying && is_focus_lost() {
                focus(menu)
            }
        },
    );
    let progress = store.library.progress();
    let daily = store.mode.book.as_ref().and_then(|book| book.daily(today));
    let ondaily = store.sender().reform(|_| open(LearnRoute::Daily(clock::day())));
    let lesson = |&lesson: &Lesson| {
        let position = lesson.exercise().game.position().clone();
        html! {
            <MenuEntry
                title={words::lesson(lesson).title}
                note={words::game_name(position.variant())}
                {position}
                is_done={progress.lessons.contains(&lesson)}
                onclick={store.on(open(LearnRoute::Lesson(lesson)))}
            />
        }
    };
    html! {
        <div ref={menu} class="learn-menu" tabindex="-1">
            <h2>{ t!("learn.puzzles") }</h2>
            <ul>
                <MenuEntry
                    title={t!("puzzle.daily")}
                    note={clock::format_day(today)}
                    is_done={daily.is_some_and(|number| progress.solution(number).is_some())}
                    onclick={ondaily}
                />
                <MenuEntry
                    title={t!("button.next-puzzle")}
                    note={t!("puzzle.next.about")}
                    onclick={store.on(open(LearnRoute::NextPuzzle(None)))}
                />
            </ul>
            <h2>{ t!("learn.lessons") }</h2>
            <ul>{ for Lesson::VARIANTS.iter().map(lesson) }</ul>
            if store.mode.book.is_some() {
                <h2>{ t!("learn.puzzles-by-game") }</h2>
                <ul>
                    for (variant, note) in tallies(&store) {
                        <MenuEntry
                            title={words::game_name(variant)}
                            {note}
                            onclick={store.on(open(LearnRoute::NextPuzzle(Some(variant))))}
                        />
                    }
                </ul>
            }
        </div>
    }
}

/// Each game that has puzzles, and how many of them are solved.
fn tallies(state: &State) -> impl Iterator<Item = (Variant, String)> {
    Variant::VARIANTS.iter().filter_map(|&variant| {
        let book = state.mode.book.as_ref()?;
        let total = book.puzzles().filter(|(_, puzzle)| puzzle.variant == variant).count();
        let puzzles = state.library.progress().puzzles.iter().filter(|it| it.is_solved);
        let solved = puzzles
            .filter(|it| book.get(it.puzzle).is_some_and(|it| it.variant == variant))
            .count();
        (total > 0).then(|| (variant, t!("puzzle.tally", solved, total)))
    })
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

#[derive(Properties, PartialEq)]
struct MenuEntryProps {
    title: AttrValue,
    note: AttrValue,
    #[prop_or_default]
    position: Option<Position>,
    #[prop_or_default]
    is_done: bool,
    onclick: Callback<MouseEvent>,
}

#[component]
fn MenuEntry(MenuEntryProps { title, note, position, is_done, onclick }: &MenuEntryProps) -> Html {
    html! {
        <li>
            <button type="button" class="entry pictured" {onclick}>
                if let Some(position) = position {
                    <Thumbnail position={position.clone()} />
                }
                <span>
                    <Text class="title" text={title} />
                    <Text class="note" text={note} />
                </span>
                if *is_done {
                    <span class="done" role="img" aria-label={t!("learn.done")}>
                        <Sprite icon={Icon::Done} />
                    </span>
                }
            </button>
        </li>
    }
}
