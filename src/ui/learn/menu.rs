//! Learn's first page: where to go on, and how far the player has come.

use noughts::Variant;
use strum::VariantArray;
use yew::prelude::*;

use super::course::idea_row;
use super::row::{Row, rating_graph, section};
use crate::learn::{Day, LearnContent, LearnRoute, PuzzlePool, PuzzleSet, SetPage};
use crate::library::{Learning, Library, Task};
use crate::platform::clock;
use crate::state::learn::{Course, IdeaTally, earlier_days, next_step, weakest_ideas};
use crate::state::{Action, Navigation, Route};
use crate::ui::board::thumbnail;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Icon, sprite};
use crate::words::learn::date;
use crate::words::lesson_name;
use crate::words::{game_name, t};

pub(super) fn menu(content: &LearnContent, library: &Library, today: Day, send: &Sender) -> Html {
    let learning = library.learning();
    let courses: Vec<_> =
        Variant::VARIANTS.iter().map(|&it| Course::of(it, content, learning)).collect();
    let weak = |(variant, tally): (Variant, &IdeaTally)| {
        let note = t!(
            "course.weak-idea",
            game = game_name(variant),
            failed = tally.failed,
            tried = tally.tried
        );
        Row { note, trailing: None, ..idea_row(variant, tally) }
    };
    let earlier = |day| day_row(date(day), String::new(), day, learning);
    html! {
        <div class="learn-menu landing" tabindex="-1">
            { go_on(content, library).button("pictured go-on", send) }
            { section(t!("course.courses"), courses.iter().map(course_row).collect(), send) }
            { section(t!("course.needs-work"), weakest_ideas(&courses).into_iter().map(weak).collect(), send) }
            { section(t!("course.puzzles"), puzzle_rows(learning, today), send) }
            { section(t!("puzzle.earlier-days"), earlier_days(learning, today).into_iter().map(earlier).collect(), send) }
        </div>
    }
}

fn go_on(content: &LearnContent, library: &Library) -> Row {
    let (note, route) = match next_step(content, library) {
        Some((lesson, step)) => (
            t!("screen.title", game = game_name(lesson.variant), title = lesson_name(&lesson.name)),
            LearnRoute::Step(lesson.name.clone(), step),
        ),
        None => (t!("puzzle.next"), LearnRoute::NextPuzzle(PuzzlePool::OwnGames)),
    };
    let title =
        if library.learning().has_begun() { t!("course.go-on") } else { t!("course.start") };
    Row { trailing: Some(sprite(Icon::Next)), ..Row::new(title, note, route) }
}

fn course_row(course: &Course) -> Row {
    let (done, total) = (course.lessons_done(), course.lessons.len());
    let note = t!("course.lessons-done", done, total);
    let route = LearnRoute::Course(course.variant);
    let row = Row::new(game_name(course.variant), note, route).ticked(done == total);
    Row {
        picture: course
            .lessons
            .last()
            .map(|(lesson, _)| thumbnail(lesson.steps[0].game.position())),
        trailing: Some(html! { <>{ rating_graph(&course.ratings) }{ row.trailing }</> }),
        ..row
    }
}

fn puzzle_rows(learning: &Learning, today: Day) -> Vec<Row> {
    let title = t!("puzzle.mistakes");
    let mistakes = match learning.mistakes().count() {
        // With no mistakes yet, the row leads to My games, where a game can be reviewed.
        0 => Row::sending(
            title,
            t!("puzzle.mistakes.none"),
            Action::Go(Navigation::Push, Route::Games),
        ),
        waiting => {
            Row::new(title, t!("puzzle.mistakes.count", count = waiting), LearnRoute::NextMistake)
        }
    };
    vec![
        Row {
            action: Box::new(|| {
                Action::Go(
                    Navigation::Push,
                    Route::Learn(Ok(LearnRoute::Daily(clock::day(), None))),
                )
            }),
            ..day_row(t!("puzzle.daily"), date(today), today, learning)
        },
        Row::new(
            t!("puzzle.next"),
            t!("puzzle.next.about"),
            LearnRoute::NextPuzzle(PuzzlePool::OwnGames),
        ),
        mistakes,
        Row::new(
            t!("set.make"),
            t!("set.make.about"),
            LearnRoute::set(&PuzzleSet::default(), SetPage::Picker),
        ),
    ]
}

fn day_row(title: String, note: String, day: Day, learning: &Learning) -> Row {
    Row::new(title, note, LearnRoute::Daily(day, None))
        .ticked(learning.result(&Task::Day(day)).is_solved)
}
