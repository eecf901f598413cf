//! What Learn says. Nearly all of it is downloaded with the lessons and puzzles.

mod miss;
pub(crate) mod set;
mod solving;
mod task;

use std::cell::Cell;

pub(crate) use solving::{caption, new_rating, price_of_move};
pub(crate) use task::{goal_name, task};

use noughts::notation::NotationError;

use super::catalogue::{Message, set_learn_words};
use super::link::notation;
use super::{game_name, general, lesson_name, sentences, sequence, t};
use crate::learn::{Day, LearnRouteError, PuzzleSet, Rating};
use crate::library::{Learning, TaskResult};
use crate::state;
use crate::state::learn::{Event, ExerciseSource, Go, Learn, Page};

thread_local! {
    static DATE_FORMAT: Cell<fn(Day) -> String> = const { Cell::new(|day| day.to_string()) };
}

/// Sets Learn's messages and its date format. Returns `false` if the messages are incomplete.
pub(crate) fn set_words(packed: &str, date_format: fn(Day) -> String) -> bool {
    DATE_FORMAT.set(date_format);
    set_learn_words(packed)
}

pub(crate) fn date(day: Day) -> String {
    DATE_FORMAT.get()(day)
}

/// A lesson's message. `key` is its name with `.task` or `.idea`.
pub(crate) fn of_lesson(key: &str) -> String {
    const { Message::with_key("lesson") }.member(key)
}

/// An idea's message. `key` is its name for the title, or that with `.nudge` or `.about`.
pub(crate) fn of_idea(key: &str) -> String {
    const { Message::with_key("idea") }.member(key)
}

pub(crate) fn title(learn: &Learn) -> String {
    let solving = match learn {
        Learn::Waiting { .. } | Learn::Ready { page: Page::Menu, .. } => return t!("learn.name"),
        Learn::Ready { page: Page::Course(variant), .. } => return game_name(*variant),
        Learn::Ready { page: Page::Picker(_), .. } => return t!("set.make"),
        Learn::Ready { page: Page::SetStart(..), .. } => return t!("worksheet.title"),
        Learn::Ready { page: Page::SetResult(..), .. } => {
            return t!("set.name");
        }
        Learn::Ready { page: Page::Answers(_), .. } => return t!("worksheet.answers"),
        Learn::Ready { page: Page::Worksheet(_), .. } => return t!("worksheet.name"),
        Learn::Ready { page: Page::Solving(solving), .. } => solving,
    };
    let game = game_name(solving.run.game.variant());
    match &solving.source {
        ExerciseSource::Step { lesson, step } => {
            let (title, total) = (lesson_name(&lesson.name), lesson.steps.len());
            t!("solving.title.step", game, title, step, total)
        }
        ExerciseSource::Puzzle { puzzle, .. } => t!("puzzle.title", game, number = puzzle.number),
        ExerciseSource::Daily { day, .. } => t!("puzzle.title.daily", game, date = date(*day)),
        ExerciseSource::InSet { set, place, .. } => {
            t!("set.title", game, step = place, total = set.numbers().len())
        }
        ExerciseSource::Mistake { .. } => t!("solving.title.mistake", game),
    }
}

/// How far a rating has moved, as in `+12`.
pub(crate) fn difference([Rating(before), Rating(after)]: [Rating; 2]) -> String {
    format!("{}{}", if after < before { '−' } else { '+' }, after.abs_diff(before))
}

fn rating_change(change: [Rating; 2]) -> String {
    t!("course.rating", rating = change[1].0, change = difference(change))
}

/// The sentence that shares a daily puzzle's result. It gives away no move.
pub(crate) fn daily_result(day: Day, TaskResult { misses, had_hint, .. }: TaskResult) -> String {
    let result = t!("puzzle.result", count = usize::from(misses) + 1, date = date(day));
    if had_hint { sentences([result, t!("puzzle.result.hint")]) } else { result }
}

/// The line below the title of a page that has no board.
pub(crate) fn status(learn: &Learn, latest: Option<&state::Event>) -> String {
    latest.map(news).filter(|news| !news.is_empty()).unwrap_or_else(|| match learn {
        Learn::Waiting { download, .. } if download.is_outdated => t!("notice.outdated"),
        Learn::Waiting { download, .. } if download.has_failed => t!("learn.not-loaded"),
        Learn::Waiting { .. } => t!("learn.loading"),
        Learn::Ready { page: Page::Course(variant), .. } => super::rule(*variant),
        Learn::Ready { page: Page::Picker(picker), .. } => set::picked(&picker.set),
        Learn::Ready { .. } => String::new(),
    })
}

pub(super) fn spoken(learn: &Learn, learning: &Learning, events: &[state::Event]) -> String {
    if let Some(solving) = learn.solving() {
        return solving::spoken(solving, &title(learn), learning, events);
    }
    let news = sentences(events.iter().map(news));
    if let [state::Event::Learn(Event::Picked)] = events {
        status(learn, None)
    } else if news.is_empty() {
        let about = match learn {
            Learn::Ready { page: Page::Menu, .. } => t!("learn.summary"),
            Learn::Ready { page: Page::SetStart(..), .. } => t!("set.begun"),
            Learn::Ready { page: Page::SetResult(set, go), .. } => {
                set::result(&Go::of(set, *go, learning))
            }
            Learn::Ready { page: Page::Worksheet(set) | Page::Answers(set), .. } => {
                set::picked(set)
            }
            _ => status(learn, None),
        };
        t!("screen.opened", name = title(learn), about)
    } else {
        news
    }
}

fn news(event: &state::Event) -> String {
    match event {
        state::Event::Learn(Event::BadRoute(error)) => bad_route(error),
        state::Event::Learn(Event::OtherDay(day)) => t!("puzzle.other-day", date = date(*day)),
        state::Event::Learn(Event::LeftOut(items)) => {
            t!("set.left-out", items = sequence(items.clone()))
        }
        event => general::news(event),
    }
}

fn bad_route(error: &LearnRouteError) -> String {
    let cause = match error {
        LearnRouteError::CutOff => t!("link.cut-off"),
        LearnRouteError::NotANumber(value) => t!("puzzle.not-a-number", value),
        LearnRouteError::NotADate(value) => t!("puzzle.not-a-date", value),
        LearnRouteError::Unknown { key, value } => {
            notation(&NotationError::Unknown { key, value: value.clone() })
        }
        LearnRouteError::NoSuchPuzzle { number, last } => t!("puzzle.no-such-number", number, last),
        LearnRouteError::NoSuchMistake => t!("puzzle.no-such-mistake"),
        LearnRouteError::EmptySet(items) => t!("set.all-unknown", items = sequence(items.clone())),
        LearnRouteError::NoSet => t!("set.not-a-set"),
        LearnRouteError::SetTooLarge => t!("set.too-large", limit = PuzzleSet::LIMIT),
    };
    sentences([t!("link.refused"), cause])
}
