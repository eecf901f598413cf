//! Learn's first page: where to go on, and how far the player has come.

use strum::VariantArray;
use yew::prelude::*;

use super::course::idea_entry;
use super::entry::{Entry, rating_graph, section};
use crate::learn::{Day, LearnRoute, Pick, PuzzleSet, SetPage, Syllabus};
use crate::library::{Learning, Library, Task};
use crate::platform::clock;
use crate::rules::Variant;
use crate::state::learn::{Course, IdeaTally, earlier_days, next_step, weakest_ideas};
use crate::state::{Action, Route, Way};
use crate::ui::board::thumbnail;
use crate::ui::store::Sender;
use crate::ui::widgets::{Icon, sprite};
use crate::words::learn::{date, of_lesson};
use crate::words::{game_name, t};

pub(super) fn menu(syllabus: &Syllabus, library: &Library, today: Day, send: &Sender) -> Html {
    let learning = library.learning();
    let courses: Vec<_> =
        Variant::VARIANTS.iter().map(|&it| Course::of(it, syllabus, learning)).collect();
    let weak = |(variant, tally): (Variant, &IdeaTally)| {
        let note = t!(
            "course.weak-idea",
            game = game_name(variant),
            failed = tally.failed,
            tried = tally.tried
        );
        Entry { note, state: None, ..idea_entry(variant, tally) }
    };
    let earlier = |day| day_entry(date(day), String::new(), day, learning);
    html! {
        <div class="learn-menu landing" tabindex="-1">
            { go_on(syllabus, library).button("entry pictured go-on", send) }
            { section(t!("course.courses"), courses.iter().map(course_entry).collect(), send) }
            { section(t!("course.needs-work"), weakest_ideas(&courses).into_iter().map(weak).collect(), send) }
            { section(t!("course.puzzles"), puzzle_entries(learning, today), send) }
            { section(t!("puzzle.earlier-days"), earlier_days(learning, today).into_iter().map(earlier).collect(), send) }
        </div>
    }
}

fn go_on(syllabus: &Syllabus, library: &Library) -> Entry {
    let (note, route) = match next_step(syllabus, library) {
        Some((lesson, step)) => (
            t!("screen.title", game = game_name(lesson.variant), title = of_lesson(&lesson.name)),
            LearnRoute::Step(lesson.name.clone(), step),
        ),
        None => (t!("puzzle.next"), LearnRoute::NextPuzzle(Pick::OwnGames)),
    };
    let title =
        if library.learning().has_begun() { t!("course.go-on") } else { t!("course.start") };
    Entry { state: Some(sprite(Icon::Next)), ..Entry::new(title, note, route) }
}

fn course_entry(course: &Course) -> Entry {
    let (done, total) = (course.lessons_done(), course.lessons.len());
    let note = t!("course.lessons-done", done, total);
    let route = LearnRoute::Course(course.variant);
    let entry = Entry::new(game_name(course.variant), note, route).ticked(done == total);
    Entry {
        picture: course
            .lessons
            .last()
            .map(|(lesson, _)| thumbnail(lesson.steps[0].game.position())),
        state: Some(html! { <>{ rating_graph(&course.ratings) }{ entry.state }</> }),
        ..entry
    }
}

fn puzzle_entries(learning: &Learning, today: Day) -> Vec<Entry> {
    let title = t!("puzzle.mistakes");
    let mistakes = match learning.mistakes.len() {
        // That is where the games to review are.
        0 => Entry::sending(title, t!("puzzle.mistakes.none"), Action::Go(Way::In, Route::Games)),
        waiting => {
            Entry::new(title, t!("puzzle.mistakes.count", count = waiting), LearnRoute::NextMistake)
        }
    };
    vec![
        Entry {
            action: Box::new(|| {
                Action::Go(Way::In, Route::Learn(Ok(LearnRoute::Daily(clock::day(), None))))
            }),
            ..day_entry(t!("puzzle.daily"), date(today), today, learning)
        },
        Entry::new(
            t!("puzzle.next"),
            t!("puzzle.next.about"),
            LearnRoute::NextPuzzle(Pick::OwnGames),
        ),
        mistakes,
        Entry::new(
            t!("set.make"),
            t!("set.make.about"),
            LearnRoute::set(&PuzzleSet::default(), SetPage::Picker),
        ),
    ]
}

fn day_entry(title: String, note: String, day: Day, learning: &Learning) -> Entry {
    Entry::new(title, note, LearnRoute::Daily(day, None))
        .ticked(learning.showing(&Task::Day(day)).is_solved)
}
