//! One game's course: the card that goes on with it, its lessons, and its puzzles by idea.

use noughts::Variant;
use yew::prelude::*;

use super::progress::{rating, steps_bar};
use super::row::{open, row, section, tick_if};
use crate::learn::{Book, LearnContent, LearnRoute, Lesson};
use crate::library::{Learning, Library, ladder};
use crate::state::learn::{Course, IdeaTally, is_done, next_lesson, ratings, resume, solved_steps};
use crate::state::{Action, Navigation, PlayRoute, Route};
use crate::ui::board::thumbnail;
use crate::ui::parts::keyed_button;
use crate::ui::sender::Sender;
use crate::ui::widgets::ButtonFocus::{self, Never};
use crate::ui::widgets::ButtonKind::Primary;
use crate::words::learn::of_idea;
use crate::words::{game_name, lesson_name, t};

pub(super) fn course(
    variant: Variant,
    content: &LearnContent,
    library: &Library,
    send: &Sender,
) -> Html {
    let learning = library.learning();
    let Course { ideas, .. } = Course::of(variant, content, learning);
    let (solved, total) =
        ideas.iter().fold((0, 0), |sum, it| (sum.0 + it.solved, sum.1 + it.total));
    let (title, note) = (t!("puzzle.next"), t!("puzzle.tally", solved, total));
    let any_idea = puzzles_row(title, note, variant, &content.book, learning, send);
    let lessons = content.course(variant).into_iter().map(|it| lesson_row(it, learning, send));
    html! {
        <div class="learn-menu course landing" tabindex="-1">
            { course_card(variant, Html::default(), content, library, send) }
            { section(t!("course.lessons"), lessons.collect()) }
            { section(t!("course.puzzles"), vec![any_idea]) }
            { section(t!("course.ideas"), ideas.iter().map(|it| idea_row(variant, it, t!("puzzle.tally", solved = it.solved, total = it.total), send)).collect()) }
        </div>
    }
}

/// Below `heading`, a bar of the lessons and the way on: to the next one, or after the last to a game.
pub(super) fn course_card(
    variant: Variant,
    heading: Html,
    content: &LearnContent,
    library: &Library,
    send: &Sender,
) -> Html {
    let (learning, lessons) = (library.learning(), content.course(variant));
    let done: Vec<_> = lessons.iter().map(|it| is_done(it, learning)).collect();
    let next = next_lesson(variant, content, learning);
    let current = lessons.iter().position(|&it| Some(&it.name) == next.map(|it| &it.name));
    let button = match next {
        Some(lesson) => {
            let has_begun = lessons.iter().any(|it| solved_steps(it, learning).contains(&true));
            let is_start = current == Some(0) && !has_begun;
            let verb = if is_start { t!("course.start") } else { t!("course.go-on") };
            let label = t!("screen.title", game = verb, title = lesson_name(&lesson.name));
            let onclick = open(resume(lesson, learning), send);
            keyed_button("go-on", Primary, Never, label, onclick)
        }
        None => ladder_button(variant, Never, library, send),
    };
    html! {
        <div class="course-card">
            { heading }
            { steps_bar(&done, current, lessons_done(variant, content, learning)) }
            { button }
        </div>
    }
}

pub(super) fn lessons_done(
    variant: Variant,
    content: &LearnContent,
    learning: &Learning,
) -> String {
    let lessons = content.course(variant);
    match lessons.iter().filter(|it| is_done(it, learning)).count() {
        done if done == lessons.len() => t!("course.finished"),
        done => t!("course.lessons-done", done, total = lessons.len()),
    }
}

/// The game on the Ladder that follows a course.
pub(super) fn ladder_button(
    variant: Variant,
    takes_focus: ButtonFocus,
    library: &Library,
    send: &Sender,
) -> Html {
    let rung = ladder::rung_after_course(library, variant);
    let play = Action::Go(Navigation::Back, Route::Play(PlayRoute::Ladder(variant)));
    let label = t!("course.play", game = game_name(variant), rung);
    keyed_button("play", Primary, takes_focus, label, send.on(play))
}

/// A row that leads to a game's next puzzle, with the player's rating in that game.
pub(super) fn puzzles_row(
    title: String,
    note: String,
    variant: Variant,
    book: &Book,
    learning: &Learning,
    send: &Sender,
) -> Html {
    let rating = ratings(variant, book, learning).last_chunk().copied().map(rating);
    let onclick = open(LearnRoute::NextPuzzle(variant, None), send);
    row(Html::default(), title, note, rating.unwrap_or_default(), onclick)
}

fn lesson_row(lesson: &Lesson, learning: &Learning, send: &Sender) -> Html {
    let steps = solved_steps(lesson, learning);
    let (done, total) = (steps.iter().filter(|&&it| it).count(), steps.len());
    row(
        thumbnail(lesson.steps[0].game.position()),
        lesson_name(&lesson.name),
        t!("course.steps-done", done, total),
        tick_if(done == total),
        open(resume(lesson, learning), send),
    )
}

pub(super) fn idea_row(variant: Variant, tally: &IdeaTally, note: String, send: &Sender) -> Html {
    let onclick = open(LearnRoute::NextPuzzle(variant, Some(tally.idea.to_owned())), send);
    row(Html::default(), of_idea(tally.idea), note, tick_if(tally.solved == tally.total), onclick)
}
