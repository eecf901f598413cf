//! Learn's first page: today's puzzle, the player's own course, and then the rest.

use noughts::Variant;
use noughts_coach::Exercise;
use strum::VariantArray;
use yew::prelude::*;

use super::course::{course_card, idea_row, lessons_done, puzzles_row};
use super::go;
use super::row::{open, plain_row, row, section, tick_if};
use crate::learn::{Book, Day, LearnContent, LearnRoute, SetPage};
use crate::library::{Learning, Library, Task};
use crate::platform::clock;
use crate::state::learn::{Course, earlier_days, own_game, puzzle_game, weakest_ideas};
use crate::state::{Action, Navigation, Route};
use crate::ui::board::thumbnail;
use crate::ui::sender::Sender;
use crate::ui::widgets::{Icon, sprite, text_as};
use crate::words::learn::{date, goal_name};
use crate::words::{game_name, t};

pub(super) fn menu(content: &LearnContent, library: &Library, today: Day, send: &Sender) -> Html {
    let (learning, book) = (library.learning(), &content.book);
    let (own, for_puzzles) = (own_game(content, library), puzzle_game(content, library));
    let course_row = |variant, picture, trailing| {
        let note = lessons_done(variant, content, learning);
        row(picture, game_name(variant), note, trailing, open(LearnRoute::Course(variant), send))
    };
    let (mut others, mut courses) = (Vec::new(), Vec::new());
    for &variant in Variant::VARIANTS {
        courses.push(Course::of(variant, content, learning));
        if let Some(last) = content.course(variant).last().filter(|_| variant != own) {
            others.push(course_row(
                variant,
                thumbnail(last.steps[0].game.position()),
                Html::default(),
            ));
        }
    }
    let mut weak = Vec::new();
    for (variant, tally) in weakest_ideas(&courses) {
        let note = t!(
            "course.weak-idea",
            game = game_name(variant),
            failed = tally.failed,
            tried = tally.tried
        );
        weak.push(idea_row(variant, tally, note, send));
    }
    let earlier =
        |day| plain_row(date(day), String::new(), open(LearnRoute::Daily(day, None), send));
    let picker = LearnRoute::set(&library.settings().set_draft(), SetPage::Picker);
    html! {
        <div class="learn-menu first landing" tabindex="-1">
            <div class="daily">{ daily_row(today, book, learning, send) }</div>
            { course_card(own, course_row(own, Html::default(), sprite(Icon::Next)), content, library, send) }
            <div class="tiles">
                { puzzles_row(t!("course.puzzles"), game_name(for_puzzles), for_puzzles, book, learning, send) }
                { mistakes_row(learning, send) }
            </div>
            { section(t!("course.courses"), others) }
            { section(t!("course.needs-work"), weak) }
            { section(t!("puzzle.earlier-days"), earlier_days(learning, today).into_iter().map(earlier).collect()) }
            { plain_row(t!("set.make"), t!("set.make.about"), open(picker, send)) }
        </div>
    }
}

fn daily_row(today: Day, book: &Book, learning: &Learning, send: &Sender) -> Html {
    let Some(Exercise { game, goal }) = book.daily(today).and_then(|it| it.spec.exercise()) else {
        return Html::default();
    };
    let is_solved = learning.result(&Task::Day(today)).is_solved;
    row(
        thumbnail(game.position()),
        t!("puzzle.daily"),
        t!("screen.title", game = game_name(game.variant()), title = goal_name(goal)),
        if is_solved { tick_if(true) } else { text_as("pill primary", t!("puzzle.solve")) },
        // The tap may come on a later day than the render.
        send.with(|_| go(Navigation::Push, LearnRoute::Daily(clock::day(), None))),
    )
}

fn mistakes_row(learning: &Learning, send: &Sender) -> Html {
    let (note, route) = match learning.mistakes().count() {
        // With no mistakes yet, the row leads to My games, where a game can be reviewed.
        0 => (t!("puzzle.mistakes.none"), Route::Games),
        count => {
            (t!("puzzle.mistakes.count", count = count), Route::learn(LearnRoute::NextMistake))
        }
    };
    plain_row(t!("puzzle.mistakes"), note, send.on(Action::Go(Navigation::Push, route)))
}
